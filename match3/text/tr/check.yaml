# Başlıklar
passed: "Geçti: {names}"
not_started: "Henüz başlanmadı: `{name}`"
wrong: "Henüz olmadı: `{name}` bir örnekte yanılıyor"
crashed: "Henüz olmadı: `{name}` hata verip durdu"
endless: "Henüz olmadı: `{name}` bir türlü bitmiyor"
borrowed: "Bu işi kütüphane yapıyor"

# Sonucun çevresi
right_on: "`{name}`, denenen {count} örneğin hepsinde doğru çalıştı."
saved: "`my_game/{name}.py` dosyasına kaydedildi; oyunun artık onu kullanıyor."
borrowed_why: "`{name}` doğru sonuç veriyor, çünkü kütüphanedeki hazır `{name}` fonksiyonunu çağırıyor. Bu yüzden senin fonksiyonun olarak kaydedilmedi. Adımları kendin yaz; başlamak için bir ipucu alabilirsin."
not_started_why: "Önce `{name}` kodunu kendi kod hücresine yaz, o hücreyi Shift+Enter ile çalıştır, sonra bu kontrolü yeniden çalıştır."
not_a_function: "Fonksiyonun kendisini ver; adının yanına parantez ya da tırnak koyma: `{call}`"
no_source: "`{helper}` adının arkasındaki kod, fonksiyonunla birlikte kaydedilemiyor. Onu fonksiyonun içinde ya da bir kod hücresinde düz bir `def` veya `=` ile oluştur, sonra o hücreyi yeniden çalıştır."
gaps: "Doldurulmayı bekleyen `...` şu kod satırında duruyor: {lines}"
known_mistake: "Bu, sık yapılan bir hataya benziyor. {say}"
possible_mistake: "Sık görülen nedenlerden biri şu; seninki başka da olabilir. {say}"
outside_value: "Fonksiyonun içinde `{variable}` adına değer verilmiyor; Python da başka bir kod hücresinden kalan şu değeri kullandı: `{value}`. İstediğin bu muydu?"
then: "{heading}. İlkini düzeltince bunun nedenini de göreceksin."
earlier_pass: "Daha önce kontrolden geçen `{name}` hâlâ kayıtlı."
watch: "Bu örnekte satır satır nasıl çalıştığını izlemek için: `step.watch({name})`"

# Örnek
tried: "Kontrol şunu denedi:"
given: Verilen
expected: Beklenen
got: Senin sonucun
missed: "Eksik kalanlar (mavi kesik çizgi): {cells}"
extra: "Fazladan gelenler (kırmızı noktalar): {cells}"
printed: "Kodun şunları yazdırdı:"
line: "`{function}` içinde, {line}. kod satırı:"
line_in_file: "`{function}` içinde, `my_game/{part}.py` dosyasının {line}. kod satırı:"
endless_why: "Süre dolduğunda kod hâlâ dönüp duruyordu; bu yüzden durduruldu. Her turda döngüyü sonuna yaklaştıran bir şey değişiyor mu?"
asked_for_input: "`input()` birinin bir şey yazmasını bekler; oysa fonksiyonunu oyun kendi kendine çağırıyor. Gereken her şey parametrelerle geliyor."
exited: "`exit()` Python'ı tümüyle kapatmaya çalışır. Fonksiyondan çıkmak için `return` kullan."

# Sorunlar
differs: "Sonuç beklenenden farklı."
left_differently: "Döndürdüğün değer doğru, ama `{argument}` olması gerektiği gibi kalmamış."
changed: "`{name}`, kendisine verilen `{argument}` değerini bulduğu gibi bırakmalıydı, ama değiştirdi."
no_return: "`{name}` geriye `None` verdi; hiçbir `return` satırına ulaşılmayınca böyle olur. Döndürmesi gereken: {kind}. (`print` değeri ekranda gösterir ama geri vermez.)"
wrong_type: "`{name}` şunu döndürmeli: {kind}. Döndürdüğü ise şu: `{value}`"
returned_new: "`{name}`, kendisine verilen `{argument}` üzerinde değişiklik yapmalı. Bunun yerine bir değer döndürdü; `{argument}` eski hâliyle kaldı."
shared_rows: "Bazı satırlar aslında tek ve aynı liste; birine konan mücevher ötekilerde de görünür. Her satırın kendi listesi olmalı."
should_raise: "Bu durumda doğru bir sonuç yok; `{name}` fonksiyonu `{error}` hatası fırlatmalıydı. Döndürdüğü ise şu: `{value}`"
remembers: "Bu örnek tek başına denenince doğru, başka çağrılardan sonra yanlış çıkıyor: `{name}` önceki çağrıdan kalan bir şeyi hatırlıyor. Listelerini ve kümelerini fonksiyonun içinde oluştur."
own_random: "Aynı tohum iki farklı sonuç verdi. Rastgele sayıların hepsini `random` modülünden değil, `rng` üretecinden çek."
ignores_rng: "İki farklı tohum tıpatıp aynı sonucu verdi. Kendin üreteç kurmadan, tohum da vermeden, parametreyle gelen `rng` üretecini kullan."
wrong_size: "Tahtada {rows} satır, her satırda da {cols} hücre olmalı."
holes: "Bazı hücreler hâlâ boş."
bad_gem: "Her hücrede en az 0, en çok {last} olan bir tam sayı bulunmalı."
has_match: "Tahtada eşleşme var."
one_gem: "Yeni mücevherlerin hepsi aynı. Her hücre için yeniden çek."
unused_gem: "Bunca mücevherin arasında {gem} numaralı mücevher hiç çıkmadı. Her rengin şansı eşit olmalı."
uneven: "Bir renk ötekilerden çok daha sık çıkıyor. Her rengin şansı eşit olmalı."
pattern: "Mücevherler komşularını şansla açıklanamayacak kadar sık tekrar ediyor. Her hücre için yeniden çek."

# Fonksiyonun döndürmesi gereken
kind_bool: "`True` ya da `False`"
kind_int: bir tam sayı
kind_row: "`[2, 2, 2]` gibi bir mücevher listesi"
kind_grid: "`[[0, 1], [2, 3]]` gibi, her satırı tam sayılardan oluşan bir satır listesi"
kind_cell: "bir hücre, yani `(2, 3)` gibi iki tam sayılık bir demet (`2.0` tam sayı sayılmaz)"
kind_cell_or_none: "`None` ya da `(2, 3)` gibi iki tam sayılık bir demet (`2.0` tam sayı sayılmaz)"
kind_cells: "`{{(0, 1), (0, 2)}}` gibi bir hücre kümesi; hiç hücre yoksa `set()`"
kind_moves: "`[((0, 0), (0, 1))]` gibi bir hamle listesi"
kind_move_or_none: "`((0, 0), (0, 1))` gibi bir hamle ya da `None`"
kind_text_or_none: "tırnak içinde bir metin ya da `None`"
kind_mask: "`True` ve `False` değerlerinden oluşan bir numpy dizisi"
kind_other: görevde anlatılan türden bir değer
other_name: "Bu adımda `{name}` kontrol edilir; verdiğin `{other}` onun yerine denendi. Bu deneme ilerleme kaydına yazılmadı."
