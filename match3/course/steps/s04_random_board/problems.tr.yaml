class_names:
  text: >-
    Bir okulun {low}. ve {high}. sınıflarında, `letters` karakter dizisindeki her harf için bir şube var. Şubenin adı `"{low}A"` gibi
    yazılır: önce sınıf, sonra harf. `class_names(letters)` (şube adları), bütün adları bir liste olarak döndürür. Adlar {order} dizilir.
  criteria:
    - İç içe iki döngüyle iki sınıfı da, bütün harfleri de dolaşıyor.
    - Adlar {order} diziliyor.
    - Sınıfla harfi birleştirip listeye ekliyor, listeyi döngülerden sonra döndürüyor.
  strings: {by_year: "önce sınıfa, sonra harfe göre", by_letter: "önce harfe, sonra sınıfa göre"}
draw_counts:
  text: >-
    `draws` listesinde `rng.randrange({size})` ile çekilmiş sayılar var. `draw_counts(draws)` (kaçar kez çekildi), bu çağrının
    verebileceği her sayının kaç kez geldiğini bulur. Sayıları küçükten büyüğe ele alır ve sonuçları bir liste olarak döndürür.
  criteria:
    - 0 ile {top} arasındaki sayılar için {size} tane sayaç tutuyor.
    - Çekilen bütün sayıları dolaşıp her birini kendi sayacına ekliyor.
    - Listeyi döngüden sonra döndürüyor; hiç gelmeyen sayının sayacı 0 kalıyor.
number_columns:
  text: >-
    `number_columns(board)` (sütunları numarala), sütunlara soldan sağa numara verir; ilk sütunun numarası {first} olur.
    Her hücreye kendi sütununun numarasını yazar ve tahtayı döndürür.
high_gems:
  text: >-
    `high_gems(board)` (büyük numaralılar), tahtayı satır satır, soldan sağa dolaşır. Numarası {limit} ya da daha büyük olan
    mücevherleri bir liste olarak döndürür.
  criteria:
    - Tahtanın boyutu ne olursa olsun bütün hücreleri satır satır dolaşıyor.
    - Yalnızca numarası {limit} ya da daha büyük olanları alıyor.
    - Bunları tek bir listede topluyor, listeyi döngülerden sonra döndürüyor.
visit_all:
  text: "`visit_all` (hepsini dolaş), tahtayı satır satır dolaşıp her hücrenin satır ve sütun numarasını yazdırır."
  mistake: "`print` artık yalnızca dıştaki döngüde. Her satır için bir kez, `col` son sütuna vardıktan sonra çalışır."
  exit: İç içe iki döngü, 3 satırlı ve 4 sütunlu bir tahtayı dolduruyor. Sayı çeken kod satırı yalnızca dıştaki döngüdeyse kaç sayı çekilir? Tahta nasıl görünür?
  exit_answer: On iki değil, üç sayı çekilir. Her satırda aynı mücevherden dört tane olur.
