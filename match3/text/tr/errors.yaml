title: Bu hata ne demek?

# Syntax
mended: >-
  Python şöyle yazılınca okuyabiliyor: `{line}`
syntax: >-
  Python bu kod satırını okuyamadı. `^` işaretinin çevresinde ve bir önceki satırda eksik ya da fazla bir
  işaret, parantez veya sözcük ara.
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
  Python `{sign}` işaretini tırnak saymaz. Onu sil, yerine düz tırnak yaz: `"` ya da `'`.
doubled_quote: >-
  Yan yana iki tek tırnak, çift tırnak yerine geçmez. Karakter dizisinin iki ucuna da `"` işaretini koy.
apostrophe: >-
  İçindeki `'` işareti karakter dizisini erkenden bitiriyor. İki ucuna `'` yerine `"` koy.
inner_quotes: >-
  İçindeki `"` işareti karakter dizisini erkenden bitiriyor. İki ucuna `"` yerine `'` koy.
mixed_quotes: >-
  Karakter dizisi bir tür tırnakla açılıp öteki türle kapanmış. İki uçta da aynı tırnağı kullan.
backslash_quote: >-
  Tırnaktan hemen önceki `\` yüzünden o tırnak karakter dizisini bitirmiyor. Ters eğik çizginin kendisi için `\\` yaz.
backslash: >-
  Karakter dizisinin içinde `\` özel bir kod başlatır; örneğin `\n` yeni satır demektir. Ters eğik çizginin kendisi için
  `\\` yaz; dosya yolunda onun yerine `/` de kullanabilirsin.
open_string: >-
  Bu kod satırında eşi olmayan bir tırnak var. Karakter dizisi, aynı satırda ve aynı tür tırnakla açılıp kapanmalı.
open_triple: >-
  Üç tırnakla açılan bir karakter dizisi hiç kapanmamış. Onu aynı üç tırnakla kapat ya da fazla tırnakları sil.
no_quotes: >-
  Bu sözcükler tırnak içinde değil; Python onları kod olarak okuyor. Bunlar bir karakter dizisiyse başına ve sonuna
  tırnak koy.
f_string: >-
  f-string içinde her `{{` bir `}}` ile kapanır ve aralarında tek bir ad ya da işlem bulunur: `f"Puan:
  {{score}}"`. Süslü parantezin içinde tırnak gerekiyorsa öteki tür tırnağı kullan.
f_space: >-
  f-string yazarken `f` harfi tırnağa bitişik olmalı. Aradaki boşluğu sil.
invisible_character: >-
  Bu kod satırında Python'un kullanamadığı, gözle görünmeyen bir karakter var. Satırı sil ve elle yeniden yaz.
odd_character: >-
  Python `{sign}` işaretini karakter dizisi dışında kullanamaz. Onu sil ya da tırnak içine al.
comment_sign: >-
  Python'da yorum `#` ile başlar.
prose: >-
  Bu satırda kod değil, düz yazı var. Bu bir notsa başına `#` koy; ekranda göstermek için `print("…")` yazıp
  sözcükleri tırnağın içine al.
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
bare_elif: >-
  `elif` bir koşul ister. "Geri kalan her durumda" demek için `else` yaz.
no_condition: >-
  `{name}` ile iki nokta arasında bir koşul olmalı; örneğin `{name} score > 0:`.
lone_else: >-
  Python, buradaki `{name}` hangi `if` satırına ait, bulamadı. İkisini tam aynı hizaya getir; aralarındaki her
  şey daha içeriden başlasın. Bir `if` en çok bir `else` alır, o da en sonda gelir.
lone_except: >-
  Python, buradaki `{name}` hangi `try` satırına ait, bulamadı. İkisini aynı hizaya getir; aralarındaki her
  şeyi içeri al.
try_alone: >-
  `try` bloğunun hemen ardından, `try` ile aynı hizada bir `except` bloğu gelmeli. Hata olunca ne yapılacağını
  oraya yaz.
else_missing: >-
  Kod satırının ortasındaki `if`, bir de `else` ister: `a if condition else b`. Bunu istemiyorsan `if` için
  ayrı bir satır aç.
other_word: >-
  Python'da burada `{typed}` yerine `{meant}` yazılır.
extra_word: >-
  Python'da burada `{name}` sözcüğü kullanılmaz. Onu sil.
declaration: >-
  Python'da değişkenin önüne `{name}` yazılmaz: adını, `=` işaretini ve değerini yazman yeter.
split_sign: >-
  `{first}{second}` tek bir işarettir. Aradaki boşluğu sil.
backwards_sign: >-
  İki işaretin sırası ters olmuş: `={sign}` yerine `{sign}=` yaz.
increment: >-
  Python'da `{sign}{sign}` yoktur. Sayıyı bir değiştirmek için `{sign}= 1` yaz.
equals: >-
  Büyük olasılıkla burada `==` yazmak istedin. Tek `=` bir ada değer verir; iki değerin eşit olup olmadığı
  `==` ile sorulur.
half_comparison: >-
  `and` ve `or` sözcüklerinin iki yanında da tam bir karşılaştırma olmalı. Adı ikinci tarafta yeniden yaz.
colon: >-
  İki nokta eksik. `def`, `if`, `else`, `for`, `while` gibi blok açan kod satırları `:` ile biter.
block_end: >-
  Blok açan kod satırının sonuna `{typed}` değil, `:` yazılır. Altındaki girintili satırlar o bloğu oluşturur.
extra_colon: >-
  Burada fazladan bir iki nokta var. İki nokta, `if`, `for` ya da `def` gibi blok açan kod satırlarının
  yalnızca sonuna konur.
extra_sign: >-
  Buradaki bir `{sign}` işaretinin ardından hiçbir şey gelmiyor. Onu sil ya da ardından gelmesi gerekeni yaz.
print_brackets: >-
  `{name}` bir fonksiyondur: göstereceği şeyi yuvarlak parantez içine yaz.
call_brackets: >-
  `{name}` bir fonksiyondur: ona verdiğin değeri yuvarlak parantez içine yaz.
def_brackets: >-
  `def` satırında fonksiyonun adından sonra yuvarlak parantez gelir; içi boş kalacak olsa bile.
def_missing: >-
  Fonksiyon tanımlayan kod satırı `def` ile başlar.
def_values: >-
  `def` satırındaki parantezin içine değer değil, ad yazılır: `def greet(name):`. Değerleri fonksiyonu
  çağırırken verirsin.
default_order: >-
  `def` satırında varsayılan değeri olan parametreler en sonda yer alır. `=` içerenleri sona taşı.
keyword_order: >-
  `end=""` gibi adıyla verilen bir değerden sonra adsız bir değer gelmiş. Adıyla verilenleri çağrının sonuna
  taşı.
twice: >-
  `{name}` aynı parantezin içinde, adıyla ya da yeriyle, iki kez verilmiş. Yalnızca biri kalsın.
global_late: >-
  `{name}`, `global` satırından önce kullanılmış. `global {name}` satırını fonksiyonun en başına taşı;
  fonksiyon dışında bu satıra gerek yok.
global_parameter: >-
  `{name}` hem parametre hem `global` olamaz. İkisinden birini sil.
reserved: >-
  `{name}`, Python'un kendine ayırdığı sözcüklerden biri; ad olarak kullanılamaz. Başka bir ad seç.
name_space: >-
  Adın içinde boşluk olamaz. Sözcükleri `_` ile birleştir; bunlar ayrı adlarsa aralarına virgül koy.
name_hyphen: >-
  Adın içinde `-` olamaz; Python onu eksi olarak okur. Yerine `_` kullan.
name_digit: >-
  Ad, rakamla başlayamaz. Başına bir harf gelmeli.
name_sign: >-
  Adın içinde `{sign}` olamaz. Yalnızca harf, rakam ve `_` kullan.
name_quoted: >-
  Tırnak içindeki yazı bir karakter dizisidir; ona değer verilemez. Değişkenin adını tırnaksız yaz.
no_space: >-
  Bir boşluk eksik: Python `{name}` yazısını tek sözcük olarak okuyor.
assign_backwards: >-
  `=` işaretinin iki yanı ters olmuş: ad sola, değeri sağa yazılır. Karşılaştırmak istiyorsan `==` yaz.
assign_round: >-
  Yuvarlak parantez çağrı demektir; çağrıya değer verilemez. Listenin ya da sözlüğün bir elemanını değiştirmek
  için köşeli parantez kullan.
assign_target: >-
  Burada `=` işaretinin solunda duran şeye değer verilemez. Sola yalnızca bir ad yaz ve her atamayı ayrı
  satıra koy. Karşılaştırmak için `==` kullan.
equals_missing: >-
  Adla değerin arasında hiçbir şey yok. Ada bu değeri vermek için araya `=` koy.
two_statements: >-
  Bu kod satırında iki ayrı komut var. Her birini ayrı satıra yaz.
no_value: >-
  `{sign}` yazdıktan sonra bir değer gelmeliydi. Değeri aynı satıra yaz ya da fazlaysa şunu sil: `{sign}`.
comma: >-
  İki değer, aralarında hiçbir şey olmadan yan yana duruyor. Onları virgülle ayır ya da `+` gibi bir işaretle
  birleştir.
side_by_side: >-
  `{first}` ile `{second}` arasında hiçbir şey yok. Araya bir işaret ya da virgül koy; ikisi tek bir adsa `_`
  ile birleştir.
no_operator: >-
  İki değer, aralarında hiçbir şey olmadan yan yana duruyor. Araya `+`, `=` ya da `==` gibi, kastettiğin
  işareti koy.
no_value_before: >-
  `{sign}` işaretinden önce bir değer eksik. Bu işaretin iki yanında da birer değer olmalı.
separator: >-
  Parantezin içindeki değerler `;` ile değil, `,` ile ayrılır.
dict_colon: >-
  Sözlükte her kayıt anahtar, iki nokta ve değer olarak yazılır: `{{"name": "Ada", "age": 14}}`.
dot_index: >-
  Elemanın indeksi noktadan sonra değil, köşeli parantez içinde yazılır.
for_in: >-
  `for` satırında önce bir ad, sonra `in`, sonra da dolaşılacak şey gelir: `for row in range(8):`.
for_range: >-
  Python'da saymak için `range` kullanılır; `range`, ikinci sayıya gelmeden durur.
import_order: >-
  Önce modül yazılır: `from`, modülün adı, `import`, sonra da getirilecek ad.
import_plain: >-
  `import` sözcüğünden sonra tırnaksız ve parantezsiz bir ad gelir: `import random` ya da `from random import
  randint`.
with_as: >-
  `with` satırında addan önce `as` yazılır.
unknown_block: >-
  Python'da `{name}` diye bir blok yok. Tekrarlamak için `for i in range(5):` ya da `while`, seçim yapmak için
  `if` ve `elif` kullan.
def_name: >-
  Fonksiyonun adı yok. `def greet():` gibi, `def` sözcüğünden sonra bir ad yaz.
comprehension: >-
  Listeye girecek değer `for` sözcüğünden önce yazılır: `[gem for gem in row]`.
empty_index: >-
  Bu addan sonraki köşeli parantez boş. İçine `[0]` gibi bir indeks yaz; eleman eklemek için `append` kullan.
two_signs: >-
  `{first}` ile `{second}` yan yana gelmiş. Birini sil ya da aralarına bir değer yaz.
one_of: >-
  `==` tek bir değerle karşılaştırır. Birkaç değerden biri mi diye sormak için `in` kullan.
dict_braces: >-
  Anahtarlarla değerler bir sözlük oluşturur; sözlük süslü parantezle yazılır.
comma_in_number: >-
  Python'da ondalıklı sayı virgülle değil, noktayla yazılır.
leading_zero: >-
  Tam sayı 0 ile başlayamaz. Baştaki sıfırı sil; telefon numarasındaki gibi gerekliyse sayıyı tırnak içine
  alıp karakter dizisi yap.
thousands: >-
  Python'da nokta, ondalık kısmı ayırır. Büyük sayıları noktasız yaz.
percent: >-
  Python'da `%` yüzde demek değildir; bölümden kalanı verir. Yüzde için sayıyı 100'e böl.
unit: >-
  Sayılar birimsiz yazılır. Şunu sil: `{name}`. Karakter dizisi olsun istiyorsan ikisini birlikte tırnak içine al.
times: >-
  Python'da çarpmak için her zaman `*` gerekir: `2 * x` ve `2 * (a + b)` gibi yaz.

# Spelling
letter: >-
  `{name}` ile `{likely}` arasında Türkçe harf farkı var; büyük olasılıkla `{likely}` demek istedin. Python
  için `ı`, `İ` ve `i` ayrı harflerdir; `ö` ile `o` da öyle.
capitals: >-
  Python için büyük ve küçük harfler farklıdır. `{name}` yerine `{likely}` yazarsan tanır.
misspelt: >-
  `{name}` yazarken `{likely}` demek istemiş gibisin. Yazılışını düzelt.

# Values
is_value: >-
  `{code}` {kind}: `{value}`.
is_kind: >-
  `{code}` {kind}.
is_none: >-
  `{code}` burada `None`, yani "hiçbir şey".
kind_int: bir tam sayı
kind_float: bir ondalıklı sayı
kind_str: bir karakter dizisi
kind_bool: bir mantıksal değer
kind_list: bir liste
kind_tuple: bir demet
kind_dict: bir sözlük
kind_set: bir küme
kind_function: bir fonksiyon
kind_module: bir modül
kind_type: bir sınıf
kind_ndarray: bir dizi
kind_other: >-
  `{name}` tipinde bir nesne

# Names
set_up: >-
  Python `{name}` adını henüz tanımıyor: defter açıldığından ya da yeniden başlatıldığından beri hazırlık
  hücresi büyük olasılıkla çalıştırılmadı. En üstteki kod hücresinden başla, buraya kadar hepsini sırayla
  çalıştır.
part: >-
  `{name}` oyunun bir parçası, ama onu tanımlayan ya da getiren kod hücresi büyük olasılıkla henüz
  çalıştırılmadı. Kod hücrelerini en üstten buraya kadar çalıştır; önceki adımların parçaları
  `step.parts(...)` satırıyla gelir.
name: >-
  Python burada `{name}` diye bir ad tanımıyor; bu ada henüz değer verilmedi. Yazılışına bak; ona daha
  yukarıda değer ver ya da değer veren kod hücresini çalıştır.
name_likely: >-
  Python burada `{name}` diye bir ad tanımıyor; `{likely}` yazmak istemiş olabilir misin? Değilse önce ona
  değer veren kod hücresini çalıştır.
name_or_text: >-
  `{name}` adına henüz değer verilmedi. Sözcüğün kendisini kastettiysen tırnak içine al: `"{name}"`. Bu bir
  değişkense önce ona değer ver ya da değer veren kod hücresini çalıştır.
unknown_function: >-
  Python henüz `{name}` diye bir fonksiyon ya da sınıf tanımıyor. Yazılışına bak; çağırmadan önce onu
  tanımlayan ya da getiren kodu çalıştır.
set_later: >-
  `{name}` burada kullanılıyor ama daha aşağıda tanımlanıyor. Python kodu yukarıdan aşağıya çalıştırır: tanımı
  bu satırın üstüne taşı.
set_skipped: >-
  Yukarıda `{name}` adına değer veren bir satır var ama şu an bir değeri yok. O satır, atlanan bir `if` ya da
  döngünün içindeyse `{name}` adına daha önce bir başlangıç değeri ver.
start_value: >-
  Bu kod satırı `{name}` adının eski değerini kullanıyor ama henüz öyle bir değer yok. Önce ona bir başlangıç
  değeri ver; örneğin `{name} = 0`.
compares_only: >-
  `==` yalnızca karşılaştırır; `{name}` adının ise henüz değeri yok. Değer vermek için tek `=` yaz.
only_inside: >-
  `{name}` adının burada bir değeri yok. `{function}` içindeki `{name}` yalnızca o fonksiyonun içinde
  geçerlidir. Değeri `return` ile dışarı ver, parametre olarak al ya da burada tanımla.
unset: >-
  `{name}` okunuyor ama fonksiyon ona henüz bir değer vermedi. Fonksiyonun daha yukarısında, her durumda
  çalışan bir yerde değer ver ya da onu parametre olarak al.
unset_global: >-
  Fonksiyon `{name}` adına değer verdiği için dışarıdakinden ayrı, kendine ait bir `{name}` kullanıyor; onun
  da henüz değeri yok. Değeri parametre olarak alıp yenisini `return` ile ver ya da fonksiyonun başına `global
  {name}` yaz.
self_dot: >-
  `{name}` nesneye ait. Metodun içinde `self.{name}` diye yaz.
self_unknown: >-
  `self` yalnızca, `def` satırında ilk parametresi `self` olan bir metodun içinde geçerlidir. Onu oraya ekle;
  sınıfın dışındaysan nesnenin kendi adını kullan.
method_alone: >-
  `{name}` bir sınıfın metodu. Onu bir nesne üzerinden çağır: önce nesnenin adı, sonra nokta, sonra
  `{name}(…)`.
took_builtin: >-
  Bu değişken, Python'un kendi `{name}` fonksiyonunun yerini almış. Fonksiyonu geri almak için bir kez `del
  {name}` çalıştır. Sonra `{name}` adına değer veren satırı düzelt: fonksiyonu `=` olmadan çağır ya da
  değişkenine başka bir ad ver.
took_local: >-
  Bu fonksiyonun içinde `{name}` değişkenin, bu satıra gereken `{name}` adının yerini almış. Değişkene başka
  bir ad ver.
took_function: >-
  Bu değer, `{name}` fonksiyonunun adını almış. Değişkene başka bir ad ver; sonra fonksiyonu tanımlayan ya da
  getiren kod hücresini yeniden çalıştır.
took_set_up: >-
  `{name}` adını atölye kullanıyor ama kodun ona başka bir değer vermiş. Değişkenine başka bir ad ver, sonra
  en üstteki hazırlık hücresini yeniden çalıştır.
took_module: >-
  Yani `{name}` adı burada modülü göstermiyor. Bu adı kendi yazdığın bir şeye verdiysen onun adını değiştir.
  Sonra modülü getirmek için `{line}` çalıştır.

# Modules
not_imported: >-
  `{name}` henüz içe aktarılmamış bir modül. Önce `{line}` satırını çalıştır.
imported_as: >-
  `{name}` modülünü `{alias}` adıyla içe aktardın. Burada `{alias}` yaz.
in_module: >-
  `{name}`, `{module}` modülünün içinde. Önce `from {module} import {name}` çalıştır ya da `import {module}`
  dedikten sonra `{module}.{name}` yaz.
not_in_module: >-
  `{module}` modülünde `{name}` diye bir şey yok. İçindekileri `dir({module})` ile görebilirsin.
no_module: >-
  Python `{name}` diye bir modül bulamadı. Yazılışına bak. Kendi dosyansa defterle aynı klasörde olmalı; bir
  paketse önce kurulmalı.
module_alias: >-
  `{name}` yalnızca bir modülün kısa adı. `{line}` yaz.
import_py: >-
  İçe aktarırken `.py` yazılmaz: `import {name}`.
own_file_hides: >-
  Python, asıl `{name}` yerine bu klasördeki `{name}.py` dosyasını yükledi. O dosyanın adını değiştir, sonra
  çekirdeği yeniden başlat.
own_file_hidden: >-
  Bu klasördeki `{name}.py` dosyası bir kütüphaneyle aynı adı taşıyor; Python da kütüphaneyi kullanıyor.
  Dosyanın adını değiştir ve onu yeni adıyla içe aktar.

# After a dot
attribute: >-
  Noktadan önceki değerin `{name}` diye bir özelliği yok. Yazılışına bak; o değeri yazdırıp beklediğin şey mi,
  gör.
attribute_likely: >-
  Noktadan önceki değerin `{name}` diye bir özelliği yok. `{likely}` yazmak istemiş olabilir misin?
other_method: >-
  `.{name}` bu değerde çalışmaz. Şöyle yaz: `{right}`.
method_of: >-
  `.{name}` bu tipte bir değerde çalışmaz; noktadan önce {kind} olmalı. Oradaki değeri kontrol et ya da önce
  dönüştür.
dict_add: >-
  Sözlükte `add` yoktur; sözlüğe `name[key] = value` ile eklenir. Küme istediysen `set()` ile başla, çünkü
  `{{}}` boş bir sözlük oluşturur.
attribute_own: >-
  `{owner}` sınıfında `{name}` diye bir şey yok. `__init__` içinde `self.{name}` adına değer ver; bu bir
  metotsa `def` satırını sınıfın içine al. Sınıfı değiştirdikten sonra nesneyi yeniden oluştur.
attribute_late: >-
  Bu nesnede henüz `{name}` yok; ancak `{function}` içinde ona değer veren satır çalışınca oluşur. `__init__`
  metodunun başında `self.{name}` adına değer ver ve nesneyi yeniden oluştur.
attribute_not_stored: >-
  `{function}` içindeki `{name}` sıradan bir değişken; metot bitince kaybolur. Nesnede kalması için orada
  `self.{name} = …` yaz.
attribute_private: >-
  `{name}` gibi iki alt çizgiyle başlayan adlara yalnızca sınıfın içinden ulaşılır. Onu bir metotla oku ya da
  alt çizgileri kaldır.
method_nested: >-
  `{name}` için yazdığın `def`, `{function}` metodunun içinde kalmış; bu yüzden metot sayılmıyor. İki `def`
  satırını aynı hizaya getir.
no_super: >-
  Bu sınıfın kendi `__init__` metodu, üst sınıfınkini çalıştırmıyor. Bu değeri üst sınıf veriyorsa orada
  `super().__init__(…)` çağır.
class_not_object: >-
  Bu, `{name}` sınıfından yapılmış bir nesne değil, sınıfın kendisi. Önce yuvarlak parantezle bir nesne
  oluştur: `{name}(…)`.
init: >-
  Sınıfta `{name}` yazıyor ama Python `__init__` arar: iki yanında ikişer alt çizgi olmalı. Düzelt ve nesneyi
  yeniden oluştur.
no_init: >-
  `{name}` sınıfında bu değerleri alacak bir `__init__` yok. Sınıfın içine girintili olarak `def
  __init__(self, …):` yaz ya da parantezi boş bırak.
init_returns: >-
  `__init__` değer döndüremez. İçindeki `return` satırını sil; değeri `self` içinde sakla.
str_returns: >-
  `__str__` ve `__repr__`, `return` ile bir karakter dizisi vermelidir. Yazdırmak yetmez; sayıyı `str` ile karakter dizisine çevir.

# Signs and kinds of value
dots: >-
  Büyük olasılıkla kodda hâlâ bir `...` duruyor ve bu kod satırı onu değer olarak kullanmaya çalıştı. Üç
  nokta, dolduracağın yeri gösterir: yerine kendi kodunu yaz.
none: >-
  Buradaki değerlerden biri `None`. Nereden geldiğine bak: `return` olmadan biten fonksiyonlar `None` verir;
  `append` ve `sort` da öyle.
none_no_return: >-
  Bu değeri `{name}` verdi; içinde değer döndüren bir `return` yok. Bir tane ekle: `print` sonucu yalnızca
  gösterir, geri vermez.
none_sometimes: >-
  Bu değeri `{name}` verdi; bu kez bir sonuç döndürmedi. İçindeki her yolun değer döndüren bir `return` ile
  bittiğinden emin ol ya da önce sonuç `None` mı diye bak.
none_in_place: >-
  Bu değeri `{name}` verdi: o, elindekini yerinde değiştirir ve geriye `None` verir. Onu `=` olmadan, tek
  başına bir satırda çağır.
none_print: >-
  Bu değeri `print` verdi: o yalnızca gösterir, geriye `None` verir. İşlemi parantezin içinde yap ya da değeri
  yazdırmadan önce bir değişkende sakla.
none_get: >-
  Bu değeri `get` verdi: anahtar yoksa `get` geriye `None` verir. Anahtarı kontrol et ya da yedek bir değer
  ver: `get(key, 0)`.
from_input: >-
  Rakam yazılsa bile `input()` her zaman karakter dizisi verir. Onu önce sayıya çevir: `int(input(…))`, ondalıklı sayı
  için `float(input(…))`.
decimal_comma: >-
  Virgül onu iki ayrı sayı yapmış. Ondalıklı sayı istediysen noktayla yaz: `{right}`.
text_and_number: >-
  Karakter dizisiyle sayı `+` ile birleştirilemez. Ya sayıyı `str(score)` ile karakter dizisine ya da karakter dizisini `int(text)` ile sayıya
  çevir.
text_and_value: >-
  `+` bir karakter dizisini yalnızca bir başkasıyla birleştirir. Öteki değeri `str(…)` ile dönüştür ya da `print`
  içinde ikisini virgülle ayır.
text_in_sum: >-
  Burada bir karakter dizisi, sayıymış gibi kullanılıyor. `"5"` bile karakter dizisidir: onu `int(…)` ya da `float(…)` ile sayıya
  çevir.
text_minus: >-
  `-` karakter dizileriyle çalışmaz. İçinden bir parçayı çıkarmak için `.replace(parca, "")` kullan.
list_plus: >-
  `+` bir listeyi yalnızca başka bir listeyle birleştirir. Eleman eklemek için `append` kullan; bir elemanla
  hesap yapacaksan onu önce `[…]` ya da döngüyle seç.
whole_for_item: >-
  Tek bir sayı gereken yerde listenin ya da demetin tamamı duruyor. `[…]` ya da döngüyle bir eleman seç;
  eleman sayısı gerekiyorsa `len(…)` kullan.
mixed_kinds: >-
  `{sign}` işareti şu iki veri tipi arasında kullanılamaz: `{left}` ve `{right}`. Sana gereken parçayı seç ya
  da bir tarafı dönüştür.
mixed_items: >-
  Bu çağrı değerleri toplarken ya da karşılaştırırken bir karakter dizisiyle başka tipte bir değer karşılaştı. Hepsini
  aynı tipe çevir; örneğin `int(…)` ile.
kinds_inside: >-
  Bu çağrı değerlerle hesap ya da karşılaştırma yapıyor ama tipleri buna uygun değil. Ona yalnızca sayı ver ya
  da önce gereken sayıyı elde et; örneğin `len(…)` ya da `[…]` ile.
wrong_kind: >-
  Bu işaret bu tipte bir değerle kullanılamaz. Sana gereken sayıyı içinden seç ya da değeri önce dönüştür.
power: >-
  Python'da `^` üs almaz. Üs için `**` yaz: `x ** 2`.
percent_format: >-
  `%` işaretinden sonraki değerler, karakter dizisindeki yerlerinden fazla. Her değer için bir `%s` yaz ya da f-string
  kullan.
not_called: >-
  Burada bir değer yerine fonksiyonun kendisi duruyor. Sonucunu almak için onu çağır: adının ardına yuvarlak
  parantez aç, gereken değerleri içine yaz.
float: >-
  Burada tam sayı gerekiyor ama gelen sayı ondalıklı. Onu `int(…)` ya da `round(…)` ile tam sayıya çevir;
  bölerken `//` kullan.
float_division: >-
  Burada tam sayı gerekiyor ama `/` her zaman ondalıklı sayı verir: `8 / 2` bile `4.0` eder. Bölmek için `//`
  kullan.
whole_number: >-
  Burada tam sayı gerekiyor. Rakamlardan oluşan karakter dizisini `int(…)` ile sayıya çevir; bir şeyin uzunluğu
  gerekiyorsa `len(…)` kullan.
zero: >-
  Kod sıfıra bölmeye çalışıyor. `/`, `//` ya da `%` işaretinden sonraki değere, `divmod` varsa ikinci değere
  bak.
zero_value: >-
  `{code}` burada 0 ve sıfıra bölme yapılamaz. Önce `if {code} != 0:` ile kontrol et ya da neden 0 olduğunu
  bul.
zero_length: >-
  `{code}` boş olduğu için burada sıfıra bölünüyor. Önce onu doldur ya da `if len({code}) > 0:` ile kontrol
  et.
too_large: >-
  Bir sayı ya da liste Python için fazla büyüdü. Çok büyük bir üs ya da onu durmadan büyüten bir döngü ara.
math_domain: >-
  Bu fonksiyonun bu sayı için sonucu yok: `sqrt` negatif sayı almaz, `log` ise yalnızca sıfırdan büyük sayı
  alır. Sayıyı önce `if` ile kontrol et.

# Square brackets and loops
index: >-
  Kod, var olmayan bir konuma ulaşmaya çalışıyor: saymaya sıfırdan başlanır, yani son indeks, uzunluğun bir
  eksiğidir. Bu satırdan hemen önce indeksi ve uzunluğu yazdır.
last_index: >-
  `{code}` için uzunluk {count}; yani ilk indeks 0, son indeks {last}.
no_index: >-
  `{code}` boş; hiçbir indeksi yok, 0 bile.
index_keep: >-
  İndeksi bu sınırların içinde tut: saymaya sıfırdan başlandığı için son indeks, uzunluğun bir eksiğidir.
index_grow: >-
  `[…] =` yalnızca var olan bir elemanı değiştirir. İndeksi kontrol et ya da yeni elemanı `{code}.append(…)`
  ile ekle.
empty: >-
  Kod, içi boş olan bir şeyden eleman seçmeye çalışıyor. Orada neden boş olduğunu bul. Boş olması normalse önce
  bunu kontrol et; örneğin `if len(items) == 0:` ile.
already_item: >-
  `for {name} in {whole}` sana indeksleri değil, elemanların kendisini verir. Doğrudan `{name}` kullan; indeks
  gerekiyorsa `for {name} in range(len({whole}))` yaz.
tuple_index: >-
  Her köşeli parantezin içine tek bir sayı yazılır: `board[row, col]` değil, `board[row][col]`. Elinde bir
  ikili varsa önce `row, col = cell` ile ayır; bir aralık almak için iki nokta kullan: `[1:3]`.
text_index: >-
  Bunun elemanlarına karakter dizisiyle değil, `[0]` gibi bir tam sayıyla ulaşılır. Karakter dizisini anahtar olarak yalnızca
  sözlükler alır. Rakamlardan oluşan karakter dizisini `int(…)` ile sayıya çevirebilirsin.
slice_colon: >-
  Karakter dizisinin bir parçası virgülle değil, iki noktayla alınır: `word[0:3]`.
index_literal: >-
  Burada köşeli parantez başka bir değerin hemen ardından geliyor; Python onu indeks olarak okuyor. Bunlar iki
  ayrı elemansa aralarına virgül koy.
index_number: >-
  Burada bir sayının ardından köşeli parantez geliyor, oysa sayının elemanı olmaz. Bir köşeli parantez fazla
  olabilir ya da liste beklediğin yere sayı gelmiştir. Basamaklarına ulaşmak için `str(…)` kullan.
index_function: >-
  Burada bir fonksiyonun ardından köşeli parantez geliyor. Fonksiyonu `len(board)` gibi yuvarlak parantezle
  çağır.
index_set: >-
  Kümede elemanların yeri belli değildir; birinci, ikinci eleman olmaz. Onu `for` ile dolaş ya da `sorted` ile
  listeye çevir.
index_view: >-
  Bu değer `for` ile dolaşılabilir ama indeksi yoktur. Onu önce `list(…)` ile listeye çevir.
index_other: >-
  Bu değerle köşeli parantez kullanılamaz. Nesnenin özelliklerine `player.name` gibi noktayla ulaşılır.
text_change: >-
  Karakter dizisi yerinde değiştirilemez. `replace` ile ya da dilimlerden yenisini oluştur: `"A" + word[1:]`.
tuple_change: >-
  Demet, oluşturulduktan sonra değiştirilemez. Yeni bir demet oluştur ya da köşeli parantezle liste kullan.
unhashable: >-
  `{kind}` tipindeki değerler değişebildiği için küme elemanı ya da sözlük anahtarı olamaz. `(row, col)` gibi
  bir demet kullan; kümeye birçok elemanı birden eklemek için `update` yaz.
key: >-
  Sözlükte ya da kümede `{key}` yok. Yazılışına bak ya da önce `in` ile var mı diye sor.
no_key: >-
  `{code}` sözlüğünde `{key}` diye bir anahtar yok; içindekiler: `{value}`.
key_likely: >-
  Anahtar harfi harfine aynı olmalı. `{likely}` yazmak istemiş olabilir misin?
key_kind: >-
  `{key}` ile `{likely}` ayrı anahtarlardır: biri karakter dizisi, öteki sayı. `int(…)` ya da `str(…)` ile dönüştür.
key_start: >-
  Bu satır o anahtarın eski değerini kullanıyor. Önce ona bir başlangıç değeri ver ya da değeri
  `{code}.get({key}, 0)` ile oku.
key_ask: >-
  Sözlük, iki noktanın solundaki anahtarlarla okunur. Önce anahtarı ekle, `in` ile var mı diye sor ya da `get`
  kullan.
not_in_list: >-
  Aradığın değer bunun içinde yok. Önce `in` ile var mı diye sor. `remove` ve `index` elemanın kendisini alır;
  indeksle silmek için `pop` kullan.
changed_in_loop: >-
  Döngü, dolaştığı sözlüğe ya da kümeye eleman ekliyor veya ondan siliyor. Bir kopyasını dolaş: `for key in
  list(…):`.
loop_number: >-
  Döngü tek bir sayının üzerinde dolaşamaz. O sayı kadar tekrarlamak için `range({code})` yaz.
not_collection: >-
  Burada liste ya da karakter dizisi gibi, içinde eleman olan bir şey gerekiyor ama {kind} geldi. Listenin kendisini ver
  ya da değerleri köşeli parantez içine al.
len_number: >-
  Sayının uzunluğu olmaz. `len` için bir liste ya da karakter dizisi ver; basamakları saymak için `len(str(…))` yaz.
range_list: >-
  `range` liste değil, sayı ister. Büyük olasılıkla sana listenin uzunluğu gerekiyor: `range(len(board))`.
range_step: >-
  Üçüncü sayı artış miktarıdır ve 0 olamaz. Onu yazma ya da 1 veya -1 kullan.
unpack_count: >-
  Buradaki adlar {count} değer bekliyor ama gelen değerlerin sayısı farklı. Kaç değer varsa o kadar ad yaz;
  sözlükteki çiftler için `.items()` üzerinde dolaş.
unpack_single: >-
  Kod, tek bir değeri birkaç ada paylaştırmaya çalışıyor. `row, col = 2, 3` gibi her ada bir değer ver;
  döngüde her elemanı indeksiyle almak için `enumerate` kullan.

# Calls
self: >-
  `{name}` metodunun `def` satırında ilk parametre `self` değil. Python metoda ilk değer olarak nesnenin
  kendisini verir; en başa `self` yaz.
many_arguments: >-
  `{name}` için verilen değerler, `def` satırındaki adlardan fazla: alabileceği {most}, verilen {given}.
  Fazlasını çağrıdan çıkar ya da parametre ekle.
few_arguments: >-
  `{name}` eksik değerle çağrıldı: `{missing}` için değer kalmadı. Eksik olanı çağrının parantezine ekle.
argument_count: >-
  `{name}` bu kadar değerle çalışmaz; verilen değer sayısı: {count}. Çağrıdaki virgüllere ve parantezlere bak;
  eksiği ekle ya da fazlayı çıkar.
no_parameter: >-
  `{function}` için `{name}` diye bir parametre yok. Var olan bir parametrenin adını kullan ya da değeri
  `{name}=` olmadan ver.
one_argument: >-
  `{name}` her seferinde tek bir eleman alır. Her eleman için ayrı çağır; bir ikiliyi tek eleman olarak
  ekliyorsan kendi parantezine al: `{name}((birinci, ikinci))`.
one_text: >-
  `print` birkaç değer alabilir ama `{name}` tek bir karakter dizisi alır. Parçaları virgülle değil, `+` ya da f-string
  ile birleştir.
needs_list: >-
  `{name}` ayrı ayrı değerler değil, tek bir liste alır. Değerleri köşeli parantez içine yaz: `{name}([1, 2,
  3])`.
needs_text: >-
  Burada karakter dizisi gerekiyor ama başka tipte bir değer verildi. Onu `str(…)` ile karakter dizisine çevir.
one_character: >-
  `ord` tam bir karakter alır. `[0]` ile birini seç ya da karakter dizisini `for` ile dolaş.
join: >-
  `join` yalnızca karakter dizilerini birleştirir; elemanlardan biri ise başka tipte. Önce onları çevir: `"
  ".join(str(item) for item in items)`.
call_list: >-
  Yuvarlak parantez fonksiyon çağırır. Eleman okumak için köşeli parantez kullan: `{right}`.
method_assigned: >-
  `{name}` için `=` ile değer verilemez. Bu bir metotsa yuvarlak parantezle çağır: `.{name}(…)`.
raise_text: >-
  `raise` sıradan bir değer değil, bir hata ister. Örneğin `raise ValueError("…")` yaz.
call_value: >-
  Yuvarlak parantez fonksiyon çağırır, oysa parantezin önündeki değer {kind}. Parantezi kaldır ya da önündeki
  adı kontrol et.
call_needless: >-
  `{code}` fonksiyon değil, bir değer. Onu yuvarlak parantez olmadan yaz.
call_literal: >-
  Burada yuvarlak parantez bir değerin hemen ardından geliyor; Python o değeri çağırmaya çalışıyor. Araya
  virgül ya da `+` gibi bir işaret koy.
call_module: >-
  `{name}` bir modül; modül çağrılamaz. İçindeki bir fonksiyonu çağır: önce `{name}`, sonra nokta, sonra
  fonksiyonun adı.
call_argument: >-
  Bu çağrı bir fonksiyon bekliyor ama {kind} geldi. Fonksiyonun yalnızca adını, parantezsiz yaz.
recursion: >-
  Büyük olasılıkla bir fonksiyon, doğrudan ya da başka bir fonksiyon üzerinden, durmadan kendini çağırıyor. O
  çağrıyı kaldır ya da fonksiyona duracağı bir koşul ekle.
interrupted: >-
  Kod hücresi, işi bitmeden durduruldu. Hiç bitmeyecek gibiyse koşulu hep doğru kalan bir `while` döngüsü ara.

# Texts into numbers, and back
not_a_number: >-
  `{name}`, `"120"` gibi içinde yalnızca sayı yazan bir karakter dizisi ister. Verilen: `{text}`. Sayıyı rakamla
  yaz; girdi kullanıcıdan geliyorsa bu durumu `try` ve `except ValueError` ile yakala.
typed_comma: >-
  `{text}` içinde virgül var; Python ise ondalıklı sayıyı noktayla yazar: `{right}`. Sayıyı böyle yazıp
  `float` ile oku ya da `float(text.replace(",", "."))` kullan.
typed_decimal: >-
  `{text}` ondalıklı bir sayı; `int` ise yalnızca tam sayıları okur. `float(…)` kullan.
typed_nothing: >-
  `{name}` boş bir karakter dizisi aldı; okuyacak sayı yok. Girdiyi sen yazıyorsan Enter'a basmadan önce bir sayı yaz;
  değilse boş olanları `if` ile atla.
typed_several: >-
  `{text}` içinde birkaç sayı var; `{name}` ise her seferinde bir tane okur. Onları `split` ile ayır ve tek
  tek çevir.
typed_several_names: >-
  `input()` tek bir karakter dizisi verir. Onu birkaç ada paylaştırmak için parçala: `input().split()`.
quoted_name: >-
  Tırnak içindeki `"{name}"` yalnızca bir sözcüktür. `{name}` değişkenini kullanmak için tırnakları kaldır.
convert_whole: >-
  `{name}` listenin ya da demetin tamamını değil, tek bir değeri çevirir. Elemanları tek tek çevir:
  `[{name}(item) for item in items]`.
format_kind: >-
  `{code}` biçimi bu tipte bir değere uymuyor: `f` sayı, `d` ise tam sayı ister. Değeri önce `float(…)` ya da
  `int(…)` ile çevir.
format_spec: >-
  Python iki noktadan sonraki biçimi okuyamadı. İki ondalık basamak için `{{price:.2f}}` yaz.
format_values: >-
  Karakter dizisinde doldurulacak yerler, verilen değerlerden fazla. Her yer için bir değer ver.
random_range: >-
  Bu sınırların arasında seçilecek sayı yok. `randint(1, 6)` gibi küçük sayıyı önce yaz; `randrange` için üst
  sınır başlangıçtan büyük olmalı.
sample: >-
  `sample` aynı elemanı iki kez seçmez; bu yüzden sıfırla uzunluk arasında bir sayı ister. Bir eleman yeniden
  gelebilecekse her birini `choice` ile ayrı ayrı seç.

# Files
file: >-
  Python şunu bulamadı: `{path}`. Adına ve klasörüne bak; dosya henüz oluşmamış olabilirse bu durumu `try` ve
  `except FileNotFoundError` ile yakala.
file_likely: >-
  Python şunu bulamadı: `{path}`. O klasörde ise `{likely}` var. Aradığın oysa adını aynen yaz.
no_folder: >-
  `{path}` diye bir klasör yok. Adını kontrol et ya da önce klasörü oluştur.
file_closed: >-
  Dosya artık kapalı. Onu `with` bloğunun içinde, girintili olarak ya da `close()` satırından önce kullan.
file_not_writable: >-
  Dosya yalnızca okumak için açılmış. Yazmak için `"w"` (önce içini siler) ya da `"a"` (sonuna ekler) ile aç.
file_not_readable: >-
  Dosya yalnızca yazmak için açılmış. Okumak için kapat ve `"r"` ile yeniden aç.
file_mode: >-
  `open` içindeki ikinci değer dosyanın nasıl açılacağını söyler: okumak için `"r"`, yazmak için `"w"`,
  eklemek için `"a"`. Bunlardan birini kullan.
file_exists: >-
  Bu adda bir dosya ya da klasör zaten var. Başka bir ad seç ya da var olanı kullan.
file_refused: >-
  Bilgisayar bu yolu açmaya izin vermedi. Yolun klasörü değil bir dosyayı gösterdiğinden, dosyanın başka
  programda açık olmadığından ve kullanma iznin olduğundan emin ol.
encoding: >-
  Kullanılan kodlama bazı harflere uymuyor. Kodlamayı `open` içinde belirt: `encoding="utf-8"`; eski bir
  Türkçe dosya için `encoding="cp1254"`.
json: >-
  Bu karakter dizisi geçerli bir JSON değil. Boş olmadığına, tırnakların `"` olduğuna ve son elemandan sonra virgül
  gelmediğine bak.

# Arrays
array_truth: >-
  Dizide birçok cevap var, oysa `if`, `and`, `or` ve `not` tek bir cevap ister. Her karşılaştırmayı paranteze
  alıp dizileri `&` ve `|` ile birleştir ya da `.any()` veya `.all()` ile tek cevaba indir.
array_shapes: >-
  İki dizinin boyutları uyuşmuyor: `{a}` ve `{b}`. Her birinin `.shape` değerini yazdır; birlikte kullandığın
  dilimler aynı uzunlukta olmalı.
array_index: >-
  Dizinin {axis} numaralı ekseninde uzunluk {size}; bu yüzden {index} diye bir indeks yok. Saymaya sıfırdan
  başlanır: son indeks, uzunluğun bir eksiğidir.
array_indices: >-
  Diziye boyut sayısından çok indeks verildi; boyut sayısı: {count}. Her boyut için bir indeks ver; boyutları
  `.shape` gösterir.
array_reshape: >-
  {size} eleman, `{shape}` biçimini tam doldurmuyor. Çarpımı {size} olan sayılar seç.
array_product: >-
  Matris çarpımında ilk dizinin sütun sayısı, ikincinin satır sayısına eşit olmalı. İkisinin de `.shape`
  değerine bak; eleman eleman çarpmak için `*` kullan.
array_single: >-
  Burada tek bir sayı gerekiyor ama bütün bir dizi geldi. Bir eleman seç ya da `np.sqrt(…)`, `.astype(int)`
  gibi numpy yollarını kullan.
array_axis: >-
  Dizide {axis} numaralı eksen yok: boyut sayısı {count} ve eksenler sıfırdan başlayarak sayılır. `.shape`
  değerine bak.
array_condition: >-
  Python `&` işlemini `<` ve `>` işaretlerinden önce yapar; burada doğru ya da yanlış olmayan değerlerle
  karşılaştı. Her karşılaştırmayı paranteze al: `(a > 0) & (a < 5)`.
array_ragged: >-
  Dizinin bütün satırları aynı uzunlukta olmalı; buradakiler değil. Her satıra aynı sayıda eleman koy.
array_brackets: >-
  numpy bu değerleri tek parça olarak ister; onları ayrı bir paranteze al: `np.zeros((3, 4))`, `np.array([[1,
  2], [3, 4]])`.
array_text: >-
  Bu işlem sayı beklediği yerde karakter dizisiyle karşılaştı. Diziyi `.astype(float)`, tek bir karakter dizisini `float(…)` ile
  çevir.

# Warnings
warning_title: Python'dan bir uyarı var
dots_left: >-
  Kodda hâlâ bir `...` duruyor. Üç nokta, dolduracağın yeri gösterir: onu sil, orada yalnızca kendi kodun
  kalsın.
is_literal: >-
  `is`, iki şeyin aynı nesne olup olmadığını sorar. Değerleri karşılaştırmak için `is` yerine `==`, `is not`
  yerine `!=` yaz.
assert_brackets: >-
  Koşulla mesaj aynı parantezin içindeyken `assert` hiç hata vermez. O parantezi kaldır.
number_touches: >-
  Bir sayı, ardından gelen sözcüğe bitişik yazılmış. Aralarına boşluk koy.
finally_leaves: >-
  `finally` içindeki `return`, `break` ya da `continue` hataları gizler. Onu bu bloğun dışına taşı.
