move_books:
  text: >-
    `books` listesi her rafta kaç kitap olduğunu gösteriyor. `move_books(books, shelf)` (kitap taşı), `shelf` indeksindeki {change};
    listeyi yerinde değiştirip `True` döndürür. Ama indeks negatifse, listeden taşıyorsa ya da o rafta {refusal} varsa hiçbir şeyi
    değiştirmeden `False` döndürür.
  criteria:
    - Negatif olan ya da listeden taşan indeksi, listeyi okumadan önce reddediyor.
    - Rafta {refusal} varsa hiçbir şeyi değiştirmeden reddediyor.
    - Öteki durumlarda listedeki sayıyı {count} kitap değiştirip `True` döndürüyor.
  strings:
    take: raftan {count} kitap alır
    add: rafa {count} kitap ekler
    cannot_take: "{edge} taneden az kitap"
    cannot_add: "{edge} taneden fazla kitap"
try_hours:
  text: >-
    `hours` listesinde üç günün antrenman süreleri (saat) var. `try_hours(hours, day, new)` (süreyi dene), listenin `day` indeksine
    `new` değerini yazar. Üç günün toplamı {bound} {limit} saat oluyorsa değişiklik kalır, fonksiyon `True` döndürür. Olmuyorsa liste
    eski hâline gelir, fonksiyon `False` döndürür.
  criteria:
    - Yeni değerle toplamın {bound} {limit} olup olmadığını sınıyor.
    - Toplam uygunsa yeni değeri listede bırakıp `True` döndürüyor.
    - Uygun değilse listeyi eski hâlinde bırakıp `False` döndürüyor.
  strings: {most: en çok, least: en az}
trial_gem:
  text: >-
    `trial_gem(row)` (mücevher denemesi), üç mücevherlik bir satırın {place} numaralı indeksinde {gem} numaralı mücevheri dener. Üçü de
    aynı oluyorsa `True`, olmuyorsa `False` döndürür. Satırı eski hâlinde bırakır.
copy_with_gem:
  text: >-
    `copy_with_gem(board, row, col)` (mücevherli kopya), tahtanın bir kopyasını çıkarır, verilen hücreye {gem} numaralı mücevheri koyar
    ve kopyayı döndürür. `board` değişmemelidir.
  criteria:
    - Her satırı ayrı ayrı kopyalayarak yeni bir tahta kuruyor.
    - "{gem} numaralı mücevheri asıl tahtaya değil, kopyaya yazıyor."
    - Kopyayı döndürüyor.
try_load:
  text: "`try_load` (yükü dene), en çok 10 kg taşıyan el arabasına bir kutu koymayı dener; sonunda arabada kalan yükü döndürür."
  mistake: '"Olmaz" demek, denemeyi geri almaz. Bir kod satırı onu indirmedikçe kutu arabada kalır.'
  exit: Bir fonksiyon iki mücevheri takas ediyor, eşleşme bulamıyor. Kodda önce `return False`, onun altında takası geri alan kod satırı var. Tahtaya ne olur? Neden?
  exit_answer: Takas geri alınmaz. `return` fonksiyonu bitirir; geri alma ondan önce yazılmalıdır.
  strings: {heavy: Çok ağır}
