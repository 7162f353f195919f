title: Bu hata ne demek?
tabs: >-
  Buradaki kod satırlarının kimi sekmeyle, kimi boşlukla içeri alınmış. Girintileri sil ve her düzey için dört
  boşlukla yeniden yaz.
indent_missing: >-
  Python, `:` ile biten kod satırının altında daha içeriden başlayan en az bir satır bekler. Oraya ait kodu
  dört boşluk daha içeri al; tek başına yorum satırı yetmez.
indent_extra: >-
  Bu kod satırı gereğinden fazla içeriden başlıyor. Onu ait olduğu satırlarla aynı hizaya getir; yalnızca `:`
  ile biten bir satırdan sonra içeri girilir.
indent_uneven: >-
  Bu kod satırı, ait olabileceği blokların hiçbiriyle aynı hizada değil. Bu satırın ve üsttekilerin başındaki
  boşlukları say; her düzey için dört boşluk kullan.
curly_quote: >-
  Python `{sign}` işaretini tırnak saymaz; büyük olasılıkla yapıştırdığın bir metinle geldi. Onu sil, yerine
  düz tırnak yaz: `"` ya da `'`.
odd_character: >-
  Bu kod satırında Python'ın kullanamadığı bir karakter var ({code}); gözle görünmüyor da olabilir. Satırı
  yapıştırmak yerine elle yeniden yaz.
open_string: >-
  Bir metin tırnakla açılmış ama kapanmamış. Onu aynı tür tırnakla kapat; içinde `'` geçen metni `"` ile
  çevrele.
open_bracket: >-
  Burada açılan `{sign}` hiç kapanmamış. Parantezleri say: açılan her parantez kapanmalı.
extra_bracket: >-
  Buradaki `{sign}` hiçbir parantezi kapatmıyor. Ya onu sil ya da eksik olan açma parantezini ekle.
wrong_bracket: >-
  Parantez `{open}` ile açılmış ama `{close}` ile kapanmış. Ya birinin türü yanlış ya da bir parantez eksik.
outside_function: >-
  `return` yalnızca bir fonksiyonun içinde kullanılır. Onu, aynı kod hücresindeki `def` satırının altında
  kalacak biçimde içeri al.
outside_loop: >-
  `{name}` yalnızca `for` ya da `while` döngüsünün içinde kullanılır. Girintisine bak; fonksiyondan çıkmak
  istiyorsan `return` yaz.
else_if: >-
  Python'da "değilse, eğer" demek için tek sözcük yazılır: `elif`.
else_condition: >-
  `else` koşul almaz. Ya yalnızca `else:` yaz ya da koşulu `elif` ile kullan.
and_or: >-
  Python burada sözcük kullanır: `&&` yerine `and`, `||` yerine `or`, `!` yerine `not` yaz.
backwards_sign: >-
  İki işaretin sırası ters olmuş: `={sign}` yerine `{sign}=` yaz.
equals: >-
  Büyük olasılıkla burada `==` yazmak istedin. Tek `=` bir ada değer verir; iki değerin eşit olup olmadığı
  `==` ile sorulur.
colon: >-
  Büyük olasılıkla iki nokta eksik. `def`, `if`, `elif`, `else`, `for`, `while` ya da `class` ile başlayan kod
  satırı `:` ile biter.
comma: >-
  İki değer, aralarında hiçbir şey olmadan yan yana duruyor. Büyük olasılıkla bir virgül eksik; `+` gibi bir
  işaret ya da bir kapama parantezi de unutulmuş olabilir.
lone_else: >-
  Python, buradaki `else` hangi `if` satırına ait, bulamadı. İkisini tam aynı hizaya getir; aralarındaki her
  şey daha içeriden başlasın.
syntax: >-
  Python bu kod satırını okuyamadı. `^` işaretinin çevresinde ve bir önceki satırda eksik ya da fazla bir
  işaret, parantez veya sözcük ara.
letter: >-
  `{name}` yazarken araya Türkçe bir harf karışmış; büyük olasılıkla `{likely}` demek istedin. Python için
  `ı`, `İ` ve `i` ayrı harflerdir; `ö` ile `o` da öyle.
set_up: >-
  Python `{name}` adını henüz tanımıyor: defter açıldığından ya da yeniden başlatıldığından beri hazırlık
  hücresi büyük olasılıkla çalıştırılmadı. En üstteki kod hücresinden başla, buraya kadar hepsini sırayla
  çalıştır.
part: >-
  `{name}` oyunun bir parçası, ama onu tanımlayan ya da getiren kod hücresi büyük olasılıkla henüz
  çalıştırılmadı. Kod hücrelerini en üstten buraya kadar çalıştır; önceki adımların parçaları
  `step.parts(...)` satırıyla gelir.
not_imported: >-
  Python `{name}` adını henüz tanımıyor; bu büyük olasılıkla `import` satırı çalıştırılmamış bir modül. O
  satırın bulunduğu kod hücresini çalıştır ya da satırı ekle.
name: >-
  Python burada `{name}` diye bir ad tanımıyor; bu ada henüz değer verilmedi. Yazılışına bak. Fonksiyonun
  içindeysen bir parametre kullan ya da ona daha yukarıda değer ver; dışındaysan ona değer veren kod hücresini
  çalıştır.
name_likely: >-
  Python burada `{name}` diye bir ad tanımıyor; `{likely}` yazmak istemiş olabilir misin? Değilse önce ona
  değer veren kod hücresini çalıştır.
attribute: >-
  Noktadan önceki değerin `{name}` diye bir özelliği yok. Yazılışına bak; o değeri yazdırıp beklediğin şey mi,
  gör.
attribute_likely: >-
  Noktadan önceki değerin `{name}` diye bir özelliği yok. `{likely}` yazmak istemiş olabilir misin?
dots: >-
  Büyük olasılıkla kodda hâlâ bir `...` duruyor ve bu kod satırı onu değer olarak kullanmaya çalıştı. Üç
  nokta, dolduracağın yeri gösterir: yerine kendi kodunu yaz.
unset: >-
  `{name}` okunuyor ama fonksiyon ona henüz bir değer vermedi. Fonksiyonun daha yukarısında, her durumda
  çalışan bir yerde değer ver ya da onu parametre olarak al.
index: >-
  Kod, var olmayan bir konuma ulaşmaya çalışıyor: saymaya sıfırdan başlanır, yani son indeks, uzunluğun
  bir eksiğidir. Bu satırdan hemen önce indeksi yazdır: kastettiğin değişken o mu, bir adım fazla gidiyor olabilir mi?
empty: >-
  Kod, içi boş olan bir şeyden eleman seçmeye çalışıyor. Önce boş olup olmadığına bak; örneğin `if len(items)
  == 0:` ile.
unhashable: >-
  `{kind}` türündeki değerler değişebildiği için kümeye konamaz. Hücreyi demet olarak yaz: `(row, col)`;
  kümeye birçok hücreyi birden eklemek için `update` kullan. Aynı kural sözlük anahtarları için de geçerlidir.
tuple_index: >-
  Listede her köşeli parantezin içine tek bir sayı yazılır: `board[row, col]` ya da `board[cell]` değil,
  `board[row][col]`. Hücreyi önce `row, col = cell` ile ikiye ayır.
float: >-
  Burada tam sayı gerekiyor ama gelen sayı ondalıklı. Büyük olasılıkla `/` kullandın: `4 / 2` bile `2.0`
  verir; tam sayı için `//` kullan.
tuple_change: >-
  Demet, oluşturulduktan sonra değiştirilemez. `(row + 1, col)` gibi yeni bir demet oluştur ya da liste
  kullan.
none: >-
  Buradaki değerlerden biri `None`, yani "hiçbir şey". Büyük olasılıkla `return` olmadan biten bir
  fonksiyondan ya da `x = x.append(1)` gibi bir kod satırından geliyor: `append` listeyi değiştirir ama geriye
  `None` verir.
unpack_count: >-
  Buradaki adlar {count} değer bekliyor ama gelen değerlerin sayısı farklı. Parçalarına ayırdığın değeri
  yazdır ve içindekileri say.
unpack_single: >-
  Kod, tek bir değeri birkaç ada paylaştırmaya çalışıyor. `row, col = cell` ancak `cell` bir ikiliyse çalışır;
  örneğin `(2, 3)`.
self: >-
  Büyük olasılıkla `{name}` metodunun `def` satırında `self` eksik. Python metoda ilk değer olarak nesnenin
  kendisini verir; `def {name}(self):` yaz.
method_arguments: >-
  `{name}` metoduna, `def` satırındaki adlardan daha çok değer verildi. Nesnenin kendisi de bir değer sayılır:
  orada ilk ad `self` mi diye bak, sonra kalanları say.
many_arguments: >-
  `{name}` fonksiyonuna, `def` satırındaki adlardan daha çok değer verildi. Çağrıyı o satırla karşılaştır;
  kendi parantezi içindeki `(row, col)` tek değer sayılır.
few_arguments: >-
  `{name}` eksik değerle çağrıldı: `{first}` için değer kalmadı. Çağrıyı `def` satırıyla karşılaştır.
one_argument: >-
  `{name}` her seferinde tek bir eleman alır. Bir ikili ekliyorsan onu kendi parantezinin içine yaz:
  `{name}((birinci, ikinci))`.
call_list: >-
  Yuvarlak parantez fonksiyon çağırır, oysa bu değerin türü `{kind}`. Eleman okumak için `board[0]` gibi
  köşeli parantez kullan; sorun bu değilse eksik bir virgül ya da bir fonksiyonun adını almış bir değişken
  ara.
call_value: >-
  Yuvarlak parantez fonksiyon çağırır, oysa bu değerin türü `{kind}`. Bir `*` eksik, parantezler gereksiz ya
  da `max = 3` gibi bir değişken bir fonksiyonun adını almış olabilir.
index_number: >-
  Burada bir sayının ardından köşeli parantez geliyor, oysa sayının elemanı olmaz. Bir köşeli parantez fazla
  olabilir; ya da liste veya hücre beklediğin yere sayı gelmiştir.
index_function: >-
  Burada bir fonksiyonun ardından köşeli parantez geliyor. Fonksiyonu `len(board)` gibi yuvarlak parantezle
  çağır.
index_set: >-
  Kümede elemanların yeri belli değildir; birinci, ikinci eleman olmaz. Onu `for` ile dolaş ya da `sorted` ile
  listeye çevir.
loop_number: >-
  Döngü tek bir sayının üzerinde dolaşamaz. Büyük olasılıkla `range` eksik: `for row in range(rows):` gibi
  yaz.
not_collection: >-
  Burada liste gibi, içinde eleman olan bir şey gerekiyor ama tek bir sayı geldi. Değeri yazdırıp ne olduğuna
  bak.
range_list: >-
  `range` liste değil, sayı ister. Büyük olasılıkla sana listenin uzunluğu gerekiyor: `range(len(board))`.
text_and_number: >-
  Metinle sayı `+` ile birleştirilemez. Ya sayıyı `str(score)` ile metne ya da metni `int(text)` ile sayıya
  çevir.
not_called: >-
  Burada bir değer yerine fonksiyonun kendisi duruyor. Sonucunu almak için onu çağır: adının ardına yuvarlak
  parantez aç, gereken değerleri içine yaz.
mixed_kinds: >-
  `{sign}` işareti şu iki tür değer arasında kullanılamaz: `{left}` ve `{right}`. İki tarafı da yazdır; tek
  bir sayı yerine listenin ya da hücrenin tamamını yazmış olabilirsin.
set_append: >-
  Bu bir küme; kümeye `add` ile eleman eklenir. `append` listeler içindir.
list_add: >-
  Bu bir liste; listeye `append` ile eleman eklenir. `add` kümeler içindir.
dict_add: >-
  Bu bir sözlük; `add` ise kümeler içindir. `{{}}` boş bir sözlük oluşturur; boş küme `set()` diye yazılır.
key: >-
  Sözlükte ya da kümede `{key}` yok. Yazılışına bak ya da önce `in` ile var mı diye sor.
zero: >-
  Kod sıfıra bölmeye çalışıyor. `/`, `//` ya da `%` işaretinden sonraki değere, `divmod` varsa ikinci değere
  bak.
recursion: >-
  Büyük olasılıkla bir fonksiyon, doğrudan ya da başka bir fonksiyon üzerinden, durmadan kendini çağırıyor. O
  çağrıyı kaldır ya da fonksiyona duracağı bir koşul ekle.
file: >-
  Python şunu bulamadı: `{path}`. Adına ve klasörüne bak; dosya henüz oluşmamış olabilirse bu durumu `try` ve
  `except FileNotFoundError` ile yakala.
not_a_number: >-
  `int`, `"120"` gibi içinde tam sayı yazan bir metin ister. Verilen metin: `{text}`.
array_truth: >-
  Dizide birçok cevap var, oysa `if`, `and`, `or` ve `not` tek bir cevap ister. Her karşılaştırmayı paranteze
  alıp dizileri `&` ve `|` ile birleştir ya da `.any()` veya `.all()` ile tek cevaba indir.
array_shapes: >-
  İki dizinin boyutları uyuşmuyor: `{a}` ve `{b}`. Her birinin `.shape` değerini yazdır; birlikte kullandığın
  dilimler aynı uzunlukta olmalı.
interrupted: >-
  Kod hücresi, işi bitmeden durduruldu. Hiç bitmeyecek gibiyse koşulu hep doğru kalan bir `while` döngüsü ara.
