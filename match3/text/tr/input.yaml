# The English of these is in match3/game/errors.py.
no_rows: Tahtada hiç hücre yok.
not_a_board: "Tahta bir satır listesidir, her satır da bir mücevher listesi. Verilen değer: {value}"
not_text: 'Metin hâlindeki tahta tırnak içinde yazılır, örneğin "AAB/CDA". Verilen değer: {value}'
ragged: "{row} numaralı satırda {length} hücre var, oysa ilk satırda {cols} hücre var. Satırlar sıfırdan sayılır."
letter: "Satır {row}, sütun {col}: burada {value} yazıyor. Mücevherler A-H ya da 0-7 ile, boş hücre noktayla yazılır."
gem: "Satır {row}, sütun {col}: burada {value} var. Mücevherler 0 ile 7 arasındaki sayılardır; boş hücre -1 olur."
too_big: "Bu tahta {rows} x {cols}; en çok {most} x {most} olabilir."
range: "{name} en az {least}, en çok {most} olan bir tam sayı olmalı. Verilen değer: {value}"
too_small: "{rows} x {cols} boyutundaki tahtaya hiçbir hamle sığmaz. Üçü aynı hizada en az dört hücre gerekir."
cell: "Hücre, iki tam sayıdan oluşan bir demettir: (satır, sütun). Verilen değer: {value}"
seed: "seed bir tam sayı ya da None olmalı. Verilen değer: {value}"
crowded: "Üç renk ve özel mücevherlerle {rows} x {cols} boyutundaki tahtada zincirler bitmek bilmez. Renk ekle ya da en çok {most} hücre kullan."
true_or_false: "{name} ya True ya da False olmalı. Verilen değer: {value}"
bot: 'bot için "random", "greedy" ya da bir fonksiyonun adını yaz; adın sonuna parantez koyma. Verilen değer: {value}'
not_a_move: "Hamle iki hücreden oluşur, örneğin ((0, 1), (0, 2)). Botun döndürdüğü değer: {value}"
illegal_move: "Botun seçtiği hamle: {value}. Bu hamle şu tahtada geçerli değil:\n{board}"
code_mistyped: "Bölüm kodunda yanlış, eksik ya da fazla bir karakter var; aslıyla karşılaştır. Yazdığın kod: {value}"
code_newer: "Bu bölüm kodu atölyenin daha yeni bir sürümüyle üretilmiş; oynamak için atölyeni güncelle. Kod: {value}"
cells: "highlight için hücrelerden oluşan bir liste ya da küme ver, örneğin [(0, 1), (0, 2)]. Verilen değer: {value}"
labels: "labels için tahta gibi bir satır listesi ya da anahtarları hücre olan bir sözlük ver. Verilen değer: {value}"
choice: "{name} şunu tanımıyor: {value}. Şunlardan birini dene: {choices}."
share: "{name} sıfırdan büyük, en çok 1 olmalı; örneğin 0.5. Verilen değer: {value}"
not_a_game: "match3.play bir Game, bir Level ya da tırnak içinde bir bölüm kodu alır. Verilen değer: {value}"
