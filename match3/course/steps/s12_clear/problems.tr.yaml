prize_points:
  text: >-
    Kermeste, satır satır dizilmiş kutulara top atılıyor. Ödüllü hücreler `{a}` ve `{b}`; kod bunları bir kümede tutuyor. Ödüllü hücreye
    düşen her top, o hücrenin {part} numarasının {times} katı kadar puan kazandırır; ötekiler kazandırmaz. `prize_points(throws)`
    (ödül puanı), topların düştüğü `(row, col)` hücrelerinin listesini alır, toplam puanı döndürür.
  criteria:
    - İki ödüllü hücreyi demetlerden oluşan bir küme olarak yazıyor.
    - Atışları dolaşıyor, her birinin ödüllü hücre olup olmadığını sınıyor.
    - Her isabette {part} numarasının {times} katını ekliyor, toplamı döngüden sonra döndürüyor.
  strings: {row: satır, col: sütun}
level_prices:
  text: >-
    `level_prices(prices)` (fiyatları sınırla), listede {limit} liradan {side} olan her fiyatı {limit} lira yapar. Listeyi yerinde
    değiştirir; kaç fiyatı değiştirdiğini döndürür.
  criteria:
    - Bütün fiyatları dolaşıyor, {limit} liradan {side} olup olmadıklarını sınıyor.
    - Yeni fiyatı döngü değişkenine değil, indeksle listeye yazıyor.
    - Değişen fiyatları sayıyor, sayıyı döngüden sonra döndürüyor.
  strings: {below: düşük, above: yüksek}
paint_ends:
  text: "`paint_ends(gems)` (uçları boya), satırın iki ucuna {gem} numaralı mücevheri koyar; listeyi yerinde değiştirir."
recolour:
  text: >-
    `recolour(board, cells)` (yeniden boya), `cells` kümesindeki her `(row, col)` hücresine bakar. Hücrede {old} numaralı mücevher varsa
    yerine {new} numaralı mücevheri koyar. Tahtayı yerinde değiştirir; bir şey döndürmez.
  criteria:
    - "`cells` kümesini dolaşıyor, her demeti satır ve sütun olarak açıyor."
    - Tahtanın o hücresinde {old} olup olmadığını sınıyor.
    - "`board[row][col]` hücresine {new} yazıyor, başka hücreye dokunmuyor."
tally_cells:
  text: "`tally_cells` (hücre çetelesi), 2 x 2 tablodaki her hücrenin listede kaç kez geçtiğini sayar."
  mistake: "`count`, tablodan okunan sayıya verilmiş bir addır, o kadar. Tablonun değişmesi için `=` işaretinin solunda `grid[row][col]` olmalıdır."
  exit: "`gems` listesi `[3, 5]` iken `for gem in gems: gem = 0` çalışıyor. Listede ne olur? Neden? İki mücevheri de 0 yapmak için ne yazardın?"
  exit_answer: "Liste `[3, 5]` kalır; değişen yalnızca `gem` değişkenidir. İndeksleri dolaşıp `gems[i] = 0` yazmak gerekir."
