circle: kırmızı daire
square: mavi kare
triangle: yeşil üçgen
star: sarı yıldız
diamond: mor karo
cross: turuncu artı
heart: pembe kalp
hourglass: turkuaz kum saati
empty: boş
row: çizgili, satırını siler
column: çizgili, sütununu siler
wrapped: paketli
bomb: renk bombası
own: "{number} numaralı mücevher"
special: özel
