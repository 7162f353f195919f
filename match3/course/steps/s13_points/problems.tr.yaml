radar:
  text: >-
    `radar(speeds, limit)`, araçların hızlarını bir liste olarak alır ve kaç aracın `limit` değerinden daha {side} gittiğini
    döndürür. Çağrıda `limit` (sınır) verilmezse {limit} kabul edilir.
  criteria:
    - "`def` satırında `limit` parametresine varsayılan olarak {limit} değerini veriyor."
    - Her hızı `limit` ile karşılaştırıyor; sınıra eşit olanı saymıyor.
    - Saymaya sıfırdan başlıyor, sonucu döngüden sonra döndürüyor.
  strings: {faster: hızlı, slower: yavaş}
all_fines:
  text: >-
    Kütüphane, geç getirilen her kitap için {fixed} lira, ayrıca geciken her gün için {daily} lira ceza alıyor. `fine(days)` (ceza),
    bir kitabın cezasını döndürür. `all_fines(delays)` (bütün cezalar), kitapların kaçar gün geciktiğini bir liste olarak alır;
    her kitap için `fine` fonksiyonunu çağırır ve toplam cezayı döndürür.
  criteria:
    - "`fine` tek bir kitabın cezasını döndürüyor, toplam tutmuyor."
    - "`all_fines`, listedeki her sayı için `fine` fonksiyonunu çağırıyor."
    - Sonuçları sıfırdan başlayarak topluyor, toplamı döngüden sonra döndürüyor.
bordered:
  text: >-
    `bordered(row, gem)` (çerçeveli), satırın iki ucuna da `gem` mücevheri eklenmiş hâlini döndürür. Çağrıda mücevher
    belirtilmezse {gem} numaralı mücevher kullanılır.
time_bonus:
  text: >-
    Oyuncu bir bölümü `seconds` saniyede bitiriyor. `time_bonus(seconds, limit)` (süre ödülü), `limit` saniyelik süreden artan her
    saniye için {each} puan hesaplayıp döndürür; süre aşıldıysa sonuç 0 olur. Çağrıda `limit` verilmezse {limit} kabul edilir.
  criteria:
    - "`def` satırında `limit` parametresine varsayılan olarak {limit} değerini veriyor."
    - Artan saniyeleri {each} ile çarpıp döndürüyor.
    - Süre aşıldığında negatif bir sayı değil, 0 döndürüyor.
wage:
  text: "`wage` (ücret), çalışılan saatlerin ücretini hesaplar. Çağrıda `rate` (saat ücreti) verilmezse saati 50 liradır."
  mistake: "`wage(2)` çağrısı `rate` için değer vermiyor. Bir parametre, ancak `def` satırında varsayılan değeri varsa atlanabilir."
  exit: "`score` değişkeni 0. İki kod satırına da yalnızca `points(3)` yazıp çalıştırıyoruz. `score` kaç olur? Neden?"
  exit_answer: Yine 0. `points` yalnızca 30 döndürür; toplama eklemek, `score += points(3)` ile, çağıranın işidir.
