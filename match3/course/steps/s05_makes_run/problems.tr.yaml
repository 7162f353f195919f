move_seat:
  text: >-
    Sinemada her koltuk bir `(row, col)` demetidir; sütun numaraları 0 ile {last} arasındadır. `move_seat(seat)` (koltuk değiştir), aynı
    satırın {way} sütunundaki koltuğu demet olarak döndürür. Koltuk {edge} numaralı sütundaysa {way} satırın {start} numaralı sütununa geçer.
  criteria:
    - Satırı ve sütunu demetten okuyor.
    - "{edge} numaralı sütunu ayrıca ele alıp {way} satırın {start} numaralı sütununa geçiyor."
    - Diğer durumlarda yalnızca sütunu değiştiriyor; sonucu hep `(satır, sütun)` demeti olarak döndürüyor.
  strings: {next: bir sonraki, previous: bir önceki}
bonus_rolls:
  text: >-
    Bir zar oyununda {face} geldikten hemen sonraki atış ödüllüdür; ilk atış ödüllü olamaz. `bonus_rolls(rolls)` (ödüllü atışlar), bütün
    atışların listesini alır ve ödüllü atışlarda gelen sayıları, baştan sona, bir liste olarak döndürür.
  criteria:
    - Her atış için, bir önceki atışta {face} gelip gelmediğine bakıyor.
    - Son atışı ilk atışın öncesi saymıyor, listenin sonundan ötesini de okumuyor.
    - Gelen sayıları bir listede topluyor, listeyi döngüden sonra döndürüyor.
same_as_next:
  text: "`same_as_next(row, {place})` (sonrakiyle aynı mı), verilen indeksteki mücevher sağındakiyle aynı mı diye bakar. Satırın sonunda `False` döndürür."
is_between:
  text: >-
    `is_between(row, col)` (arada mı), bir mücevher satırı ile bir indeks alır. O hücrenin hemen solunda da hemen sağında da {gem} numaralı
    mücevher varsa `True` döndürür. Yoksa, ya da hücre satırın bir ucundaysa, `False` döndürür.
  criteria:
    - İki komşuyu da {gem} ile karşılaştırıyor, ikisinin de tutmasını istiyor.
    - Son mücevher ne olursa olsun, indeks 0 iken `False` döndürüyor.
    - Son indekste hata vermeden `False` döndürüyor.
is_doubled:
  text: "`is_doubled` (çift harf mi), `i` indeksindeki harf bir öncekiyle aynı mı diye bakar."
  mistake: "`i` 0 iken `i - 1`, -1 olur. Python hata vermez, son harfi okur."
  exit: "`row = [4, 2, 4]` ve `col = 0` olsun. `col >= 1 and row[col - 1] == 4` ne verir? Koruma koşulu silinirse ne verir? Neden?"
  exit_answer: "`False` verir. Koruma koşulu silinirse `True` verir, çünkü `row[-1]` öbür uçtaki 4'tür."
  strings: {word: elle}
