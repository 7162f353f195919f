trade_cards:
  text: >-
    İki arkadaşın sayı kartları, aynı uzunlukta iki listede duruyor. `trade_cards(mine, yours)` (kart takası), `mine` listesinde
    {limit} sayısından {side} olan her kartı `yours` listesinin aynı indeksteki kartıyla takas eder. İki listeyi de yerinde değiştirir;
    bir şey döndürmez.
  criteria:
    - Bütün indeksleri dolaşıyor; `mine` listesindeki kartın {limit} sayısından {side} olup olmadığını sınıyor.
    - Üstüne yazacağı kartı önce yedekliyor; hiçbir kart kaybolmuyor.
    - Verilen iki listenin de kendisini değiştiriyor.
  strings: {below: küçük, above: büyük}
taxi_fare:
  text: >-
    Şehir haritasında her yer bir `(row, col)` hücresidir. Taksi en kısa yoldan gider; her adımda bir hücre yukarı, aşağı, sağa ya da
    sola ilerler. Taksimetre {base} liradan açılır, her adımda {rate} lira artar. `taxi_fare(start, end)` (taksi ücreti), `start`
    hücresinden `end` hücresine gitmenin ücretini döndürür.
  criteria:
    - İki hücrenin de satırını ve sütununu alıyor.
    - Satır farkıyla sütun farkını, ikisi de negatif olmayacak biçimde topluyor.
    - Açılış ücreti olan {base} liraya adım başına {rate} lira ekleyip sonucu döndürüyor.
turn_three:
  text: "`turn_three(gems)` (üçlüyü kaydır), listedeki üç mücevheri birer {side} kaydırır; {round}. Listeyi yerinde değiştirir."
  strings: {left: sola, right: sağa, round_left: baştaki sona geçer, round_right: sondaki başa geçer}
can_jump:
  text: >-
    `can_jump(a, b)` (atlayabilir mi), iki `(row, col)` hücresi alır. Hücreler aynı {line} ise ve aralarındaki uzaklık tam {gap} adımsa
    `True`, değilse `False` döndürür. Hangisinin önce yazıldığı fark etmez.
  criteria:
    - İki demeti de açıyor; hücrelerin aynı {line} olup olmadığını sınıyor.
    - Uzaklığı iki yönde de doğru çıkacak biçimde ölçüyor.
    - Yalnızca hücreler aynı {line} ve uzaklık {gap} ise `True` döndürüyor.
  strings: {row: satırda, col: sütunda}
swap_ends:
  text: "`swap_ends` (uçları takas et), satırın ilk ve son mücevherini takas eder; listeyi yerinde değiştirir."
  mistake: Son kod satırına gelindiğinde `gems[0]` çoktan değişmiştir. Eski mücevher artık yalnızca `spare` değişkenindedir.
  exit: "`row` listesi `[1, 2, 3]` iken Ada `row = swap_ends(row)` yazıyor. Şimdi `row` değişkeninde ne var? Ada ne yazmalıydı?"
  exit_answer: "`None` var; çünkü fonksiyon listeyi değiştirir ama bir şey döndürmez. Yalnızca `swap_ends(row)` yazmalıydı."
