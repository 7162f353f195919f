sale_price:
  text: >-
    Bir mağaza üç fonksiyon kullanıyor. `halve(price)` (yarıya indir), fiyatın yarısını aşağı yuvarlayarak döndürür. `coupon(price)` (kupon),
    fiyatın {coupon} lira eksiğini döndürür. `sale_price(price)` (indirimli fiyat), fiyatı önce `{first}` fonksiyonuna, çıkan sonucu da
    `{second}` fonksiyonuna verir ve son fiyatı döndürür.
  criteria:
    - "`halve` ve `coupon` doğru değerleri döndürüyor."
    - "`sale_price`, hesapları yeniden yazmak yerine bu iki fonksiyonu çağırıyor."
    - "`{first}` fonksiyonunun sonucunu `{second}` fonksiyonuna veriyor, çıkanı döndürüyor."
level_off:
  text: >-
    `level_off(marks)` (sınıra çek), not listesini yerinde değiştirir: {limit} puanın {side} her notu {limit} yapar.
    Kaç notu değiştirdiğini döndürür.
  criteria:
    - Bütün notlara bakıyor, yalnızca {limit} puanın {side} notları seçiyor.
    - "{limit} değerini verilen listenin kendisine yazıyor."
    - Değişen notları sayıyor, sayıyı döngüden sonra döndürüyor.
  strings: {above: üstündeki, below: altındaki}
painted:
  text: >-
    `paint(row)` (boya), satırı yerinde değiştirir: {place} indeksine {gem} numaralı mücevheri koyar. `painted(row)` (boyanmış),
    satırın bir kopyasını bu fonksiyonla boyar ve kopyayı döndürür.
copy_left:
  text: >-
    `copy_left(board)` (soldakini kopyala), her satırı soldan sağa dolaşıp boş hücreleri (-1) doldurur. İlk sütundaki boşluklara
    {gem} numaralı mücevher, öteki boşluklara sol komşusundaki mücevherin aynısı gelir. Fonksiyon tahtayı yerinde değiştirir, bir şey döndürmez.
  criteria:
    - Bütün hücreleri dolaşıyor, yalnızca boş olanları değiştiriyor.
    - İlk sütundaki boşluğa {gem} numaralı mücevheri, ötekilere soldaki mücevheri koyuyor.
    - Verilen tahtanın kendisine yazıyor.
fill_from:
  text: "`fill_from` (listeden doldur), satırdaki boşluklara (-1) önceden çekilmiş mücevherleri (`drawn`) birer birer yerleştirir."
  mistake: Bir değişkene değer vermek listeyi değiştirmez. Yeni mücevher `row[col]` hücresine yazılmalı.
  exit: Arkadaşın `board = refill(board, 6, rng)` yazmış. Bundan sonra `board` değişkeninde ne olur? Neden?
  exit_answer: "`None` olur. `refill` tahtayı yerinde değiştirir, bir şey döndürmez; başına `board =` yazmadan çağrılmalı."
