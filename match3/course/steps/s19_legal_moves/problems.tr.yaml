lunches:
  text: >-
    `lunches(foods, drinks)` (öğle yemekleri), yiyecek ve içecek fiyatlarını iki liste olarak alır. Yiyecekleri baştan sona dolaşır,
    her birini bütün içeceklerle dener. Toplamı {bound} {limit} olan `(food, drink)` demetlerini bir liste olarak döndürür.
  criteria:
    - Her yiyeceği her içecekle birer kez deniyor.
    - Yalnızca toplamı {bound} {limit} olan ikilileri alıyor.
    - Demetleri bir listede topluyor, listeyi döngülerden sonra döndürüyor.
  strings: {most: en çok, least: en az}
rook_steps:
  text: >-
    `rook_steps(moves)` (kalenin adımları), satrançtaki kale hamlelerinin listesini alır. Her hamle iki `(row, col)` hücresinden oluşan bir
    demettir: önce başlangıç, sonra bitiş. `(0, 0)` sol üst köşedir. Fonksiyon, bu hamlelerde {way} doğru toplam kaç hücre gidildiğini
    döndürür; öteki yönlere yapılan hamleler sayılmaz.
  criteria:
    - Her hamleyi iki hücreye, her hücreyi de satır ve sütuna ayırıyor.
    - Yalnızca {way} doğru yapılan hamleleri hesaba katıyor.
    - Uzunlukları sıfırdan başlayarak topluyor, toplamı döngüden sonra döndürüyor.
  strings: {down: aşağı, up: yukarı, right: sağa, left: sola}
fitting_gems:
  text: >-
    `fitting_gems(row)` (uyan mücevherler), {place} numaralı indekste her mücevheri dener; üç mücevherin de aynı olmasını sağlayanları
    bir liste olarak döndürür. Satırı bulduğu gibi bırakmalıdır.
twin_cells:
  text: >-
    `twin_cells(board)` (ikiz hücreler), bir satırda yan yana duran ve ikisinde de {gem} numaralı mücevher bulunan bütün hücre ikililerini
    bir liste olarak döndürür. Her ikili bir demettir; önce soldaki hücre yazılır. Tahta, kitap okur gibi dolaşılır.
  criteria:
    - Her hücreyi sağındaki komşuyla deniyor, tahtanın dışına çıkmıyor.
    - İki mücevheri de {gem} ile karşılaştırıyor.
    - Her ikiliyi iki hücrelik bir demet olarak bir kez ekliyor, listeyi döngülerden sonra döndürüyor.
try_packing:
  text: "`try_packing` (çantada dene), eşyaları tek tek dener: çantaya koyar, çantanın ağırlığını yazdırır, geri çıkarır."
  mistake: Geri almak için döngünün bitmesi beklenmez. Yoksa her eşya çantada kalır ve sonraki denemeyi bozar.
  exit: 2 x 3 tahtada her hücreden sağa ve aşağı bakan bir arama kaç komşu ikilisi bulur? Sola bakması neden gerekmez?
  exit_answer: "Yedi: dördü yatay, üçü dikey. Soldaki hücre o ikiliyi zaten denemiştir."
