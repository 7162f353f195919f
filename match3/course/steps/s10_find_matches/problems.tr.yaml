cold_spell:
  text: >-
    `cold_spell(temps, start)` (soğuk günler), sıcaklık listesinde `start` indeksinden başlar ve sıcaklık {limit} derecenin altında
    kaldıkça ilerler. Durduğu indeksi döndürür; listenin sonuna varırsa sonuç listenin uzunluğudur.
  criteria:
    - "`start` indeksinden başlayıp birer birer ilerliyor."
    - "{limit} derece ya da daha sıcak olan ilk günde duruyor."
    - Listenin sonundan ötesini okumuyor.
remainders:
  text: "`remainders(numbers)` (kalanlar), listedeki sayıların {size} ile bölümünden kalanları bir küme olarak döndürür."
  criteria:
    - Döngüden önce boş bir küme oluşturuyor.
    - Bütün sayıları dolaşıp `% {size}` işlemini yapıyor.
    - Her kalanı kümeye ekliyor, kümeyi döngüden sonra döndürüyor.
run_length:
  text: "`run_length(row)` (sıranın uzunluğu), satırın başında kaç aynı mücevherin yan yana durduğunu döndürür."
cells_of:
  text: "`cells_of(board)` (hücreleri), {gem} numaralı mücevherin bulunduğu bütün `(row, col)` hücrelerini bir küme olarak döndürür."
  criteria:
    - Tahtanın boyutu ne olursa olsun bütün hücreleri dolaşıyor.
    - Hücredeki mücevheri {gem} ile karşılaştırıyor.
    - Demetleri bir kümede topluyor, kümeyi döngülerden sonra döndürüyor.
to_edge:
  text: "`to_edge` (kenara kadar), 3 x 3 tahtada `(r, c)` hücresinden `(dr, dc)` yönünde kenara kadar olan hücreleri sayar."
  mistake: Sağa yürürken `r` hiç değişmez. `or` yazılınca `r < 3` tek başına döngüyü sürdürür.
  exit: L biçiminde bir eşleşmede yatay üç, dikey üç mücevher var. Eşleşenler kümesinde kaç hücre olur? Neden?
  exit_answer: Beş. Köşe iki kez eklenir, ama küme her hücreyi bir kez tutar.
