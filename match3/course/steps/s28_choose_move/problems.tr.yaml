bar_heights:
  text: >-
    Her öğrencinin kaç sayfa okuduğu `pages` listesinde yazıyor. Histogramda üç sütun olacak: {bar1}, {bar2} ve {bar3} sayfa. Daha çok okuyan yok.
    `bar_heights(pages)` (sütun yükseklikleri), her sütuna kaç öğrenci düştüğünü bir liste olarak döndürür.
  criteria:
    - Döngüden önce üç sayacı 0'dan başlatıyor.
    - Aralıkların uçlarındakiler dâhil her sayının sütununu doğru buluyor.
    - O sütunun sayacını 1 artırıyor, listeyi döngüden sonra döndürüyor.
clear_lead:
  text: >-
    İki oyuncunun sonuçları `a` ve `b` listelerinde. Her oyuncunun güven aralığı, ortalamasının {margin} eksiğinden {margin} fazlasına kadar uzanıyor.
    `clear_lead(a, b)` (açık fark), aralıklar örtüşüyor ya da birbirine değiyorsa `None`, aksi hâlde {which} olan ortalamayı döndürür.
  criteria:
    - Her listenin ortalamasını kendi uzunluğuna bölerek buluyor.
    - Kim önde olursa olsun, ortalamaların farkı en çok 2 × {margin} ise `None` döndürüyor.
    - Aksi hâlde {which} olan ortalamayı döndürüyor.
  strings: {higher: büyük, lower: küçük}
card_bot:
  text: >-
    Bir kart oyununda yalnızca masadaki sayıdan (`table`) en az {gap} {side} olan kartlar oynanabiliyor. `card_bot(hand, table)` (kart botu),
    `hand` listesindeki oynanabilir kartlardan en {which} olanı döndürür. Oynanabilecek kart yoksa `None` döndürür.
  criteria:
    - Masadaki sayıdan en az {gap} {side} olan kartları buluyor.
    - Oynanabilecek kart yoksa hata vermeden `None` döndürüyor.
    - Varsa içlerinden en {which} olanı döndürüyor.
  strings: {higher: fazla, lower: eksik, highest: büyük, lowest: küçük}
pick_move:
  text: "`pick_move` (hamle seç), bir hamle seçer; hamle yoksa `None` döndürür. `luck` (şans) rastgele çekilmiş bir sayı: en az 0, ama 1'den küçük."
  mistake: Boş liste `None` değildir. Koşul sağlanmaz, bot da boş listeden hamle seçmeye kalkar.
  exit: İki bot beşer oyun oynadı, seninkinin ortalaması daha yüksek çıktı. Senin botun daha mı iyi? Bunu nasıl anlarsın?
  exit_answer: Henüz bilemeyiz, şans eseri olabilir. Çok daha fazla oyun oynatıp güven aralıkları ayrılıyor mu diye bakarız.
