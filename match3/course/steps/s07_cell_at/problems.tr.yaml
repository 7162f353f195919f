window_rows:
  text: >-
    Bir uçağın oturma planında her satırda {size} koltuk var. Koltuklar soldan sağa, satır satır numaralanmış; koltuk numaraları da
    satır numaraları da sıfırdan başlıyor. `window_rows(seats)` (cam kenarı satırları), listedeki koltuk numaralarına tek tek bakar.
    Koltuk, satırının en {side} ise o satırın numarasını yeni bir listeye ekler. Sonunda bu listeyi döndürür.
  criteria:
    - Koltuk numarasını {size} ile bölerek satırı ve sütunu buluyor.
    - Koltuğun, satırın en {side} olup olmadığını sütununa bakarak sınıyor.
    - Satır numaralarını bir listede topluyor, listeyi döngüden sonra döndürüyor.
  strings: {left: solunda, right: sağında}
camp_fee:
  text: >-
    Bir kamp kaydı `(age, days)`, yani (yaş, gün sayısı) demetidir. Yaşı en az {low}, en çok {high} olanlar günde {special} lira,
    ötekiler günde {usual} lira öder. `camp_fee(booking)` (kamp ücreti), kaydı alır ve ödenecek toplam ücreti döndürür.
  criteria:
    - Demetten önce yaşı, sonra gün sayısını alıyor.
    - İki sınırı da sınıyor; {low} ve {high} yaşlarını aralığa katıyor.
    - Gün sayısını doğru ücretle çarpıp sonucu döndürüyor.
cell_along:
  text: "`cell_along(cell)` (yandaki hücre), verilen `(row, col)` hücresinin {steps} sütun {side} hücreyi döndürür."
  strings: {left: solundaki, right: sağındaki}
is_inner:
  text: >-
    Düğmeler {rows} satır, {cols} sütun hâlinde dizilmiş; sıfırdan başlayarak satır satır numaralanmış. `is_inner(number)`
    (içeride mi), numarası verilen düğme kenardaysa `False`, değilse `True` döndürür.
  criteria:
    - Numarayı {cols} ile bölerek satırı ve sütunu buluyor.
    - İlk ve son satırı eliyor.
    - İlk ve son sütunu da eliyor; `True` ya da `False` döndürüyor.
in_weeks:
  text: "`in_weeks` (hafta olarak), verilen gün sayısının kaç hafta, kaç gün ettiğini söyler."
  mistake: "`divmod` önce bölümü, sonra kalanı verir. Python demeti açarken adların anlamına değil, yerine bakar."
  exit: Her satırda beş düğme var. 13 numaralı düğme hangi hücrededir? Hemen altındaki düğmenin numarası kaçtır? Nasıl buldun?
  exit_answer: "`divmod(13, 5)` sonucu `(2, 3)` olur. Altındaki düğme 18 numaradır; bir satır inmek, beş düğme ilerlemek demektir."
  strings: {weeks: hafta, days: gün}
