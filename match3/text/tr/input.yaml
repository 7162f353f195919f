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
crowded: "{colors} renkle {rows} x {cols} boyutundaki tahtada zincirler bitmek bilmez. Renk ekle ya da en çok {most} hücre kullan."
cell: "Hücre, iki tam sayıdan oluşan bir demettir: (satır, sütun). Verilen değer: {value}"
seed: "seed bir tam sayı ya da None olmalı. Verilen değer: {value}"
