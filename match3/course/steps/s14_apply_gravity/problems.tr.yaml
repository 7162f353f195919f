latest_mark:
  text: >-
    `latest_mark(marks)` (en son not), not listesini sondan başa doğru dolaşır. {limit} puanın {side} bir notla karşılaşır
    karşılaşmaz o notun indeksini döndürür. Böyle bir not yoksa -1 döndürür.
  criteria:
    - Son indeksten başlayıp geriye sayıyor; 0 indeksine de bakıyor.
    - "{limit} puanın {side} bir not bulunca notu değil, indeksini döndürüyor."
    - Ancak bütün notlara baktıktan sonra -1 döndürüyor.
  strings: {above: üstünde, below: altında}
keep_sizes:
  text: >-
    `keep_sizes(sizes)` (boyları ayıkla), listede {limit} sayısından {side} olanları seçer. Bunları dizilişlerini bozmadan aynı
    listenin başına kopyalar: ilkini 0 indeksine, ikincisini 1 indeksine... Sonunda listenin bu baş kısmını dilim olarak döndürür.
  criteria:
    - Bütün sayıları okuyup {limit} ile karşılaştırıyor.
    - Yazmak için, sıfırdan başlayan ve yalnızca kopyaladıkça ilerleyen ikinci bir indeks kullanıyor.
    - Yazdığı kısmı döngüden sonra döndürüyor.
  strings: {above: büyük, below: küçük}
right_to_left:
  text: "`right_to_left(row)` (sağdan sola), satırdaki bütün mücevherleri sağdan sola doğru bir listeye dizip döndürür."
push_down:
  text: >-
    `column` listesinde bir sütunun mücevherleri yukarıdan aşağıya yazılı. `push_down(column)` (aşağı it), her mücevheri bir hücre
    aşağı kaydırır; en alttaki sütundan çıkar, en üste {gem} numaralı mücevher gelir. Fonksiyon listeyi yerinde değiştirir, bir şey döndürmez.
  criteria:
    - Her mücevheri bir hücre aşağı kaydırıyor; henüz kaymamış olanın üstüne yazmıyor.
    - En üste, 0 indeksine {gem} numaralı mücevheri koyuyor.
    - Verilen listenin kendisini değiştiriyor; listenin uzunluğu aynı kalıyor.
landings:
  text: "`landings` (varış yerleri), harfler sağa kaysa her birinin hangi indekste duracağını yazdırır. Noktalar boşluktur."
  mistake: "`range`, bitiş değerine varmadan durur. Bitiş 0 olursa 0 indeksine hiç bakılmaz; bitiş -1 olmalı."
  exit: Beş hücreli bir sütunda iki mücevher var. Sütunun tamamı okunduğunda `landing` kaç olur? Neden?
  exit_answer: İki. Başta 4'tür; boşluklar nerede olursa olsun yalnızca bir mücevher yerleşince, yani iki kez azalır.
