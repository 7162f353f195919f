# Başlıklar
passed: "Geçti: {names}"
not_started: "Henüz başlanmadı: `{name}`"
not_checked: "Kontrol edilemedi: `{name}`"
wrong: "Henüz olmadı: `{name}` bir örnekte yanılıyor"
crashed: "Henüz olmadı: `{name}` hata verip durdu"
endless: "Henüz olmadı: `{name}` bir türlü bitmiyor"
borrowed: "Bu işi kütüphane yapıyor"

# Sonucun çevresi
right_on: "`{name}`, denenen {count} örneğin hepsinde doğru çalıştı."
saved: "`my_game/{name}.py` dosyasına kaydedildi; oyunun artık onu kullanıyor."
borrowed_why: "`{name}` doğru sonuç veriyor, çünkü kütüphanedeki hazır `{name}` fonksiyonunu çağırıyor. Bu yüzden senin fonksiyonun olarak kaydedilmedi. Adımları kendin yaz; başlamak için bir ipucu alabilirsin."
gaps: "Doldurulmayı bekleyen `...` şu kod satırında duruyor: {lines}"
known_mistake: "Bu, sık yapılan bir hataya benziyor. {say}"
known_pattern: "Yanlış çıkan örneklerin ortak bir yanı var. {say}"
look_at_line: "{lines}. kod satırına bak:"
look_at_lines: "Şu kod satırlarına bak: {lines}"
repair_works: "Kontrol, kodunun bir kopyasında yalnızca bunu düzeltmeyi denedi; bütün örnekler doğru çıktı."
stand_ins: "Kontrol, {names} için kütüphanedeki hazır sürümü kullandı."
right_with_theirs: "Senin kayıtlı {names} sürümünle bu örnek doğru çıkıyor; kontrol ise kütüphanedekini kullanır. `{name}` her doğru sürümle çalışmalı; o parçayı kendi adımında yeniden kontrol et."
outside_value: "Fonksiyonun içinde `{variable}` adına değer verilmiyor; Python da başka bir kod hücresinden kalan şu değeri kullandı: `{value}`. İstediğin bu muydu?"
then: "{heading}. İlkini düzeltince bunun nedenini de göreceksin."
earlier_pass: "Daha önce kontrolden geçen `{name}` hâlâ kayıtlı."
watch: "Bu örnekte adım adım nasıl çalıştığını izlemek için: `step.watch({name})`"

# Örnek
tried: "Kontrol şunu denedi:"
given: Verilen
expected: Beklenen
afterwards: "Çağrıdan sonra `{argument}`"
got: Senin sonucun
missed: "Eksik kalanlar (mavi kesik çizgi): {cells}"
extra: "Fazladan gelenler (kırmızı noktalar): {cells}"
printed: "Kodun şunları yazdırdı:"
line: "`{function}` içinde, {line}. kod satırı:"
line_in_file: "`{function}` içinde, `my_game/{part}.py` dosyasının {line}. kod satırı:"
asked_for_input: "`input()` birinin bir şey yazmasını bekler; oysa fonksiyonunu oyun kendi kendine çağırıyor. Gereken her şey parametrelerle geliyor."
exited: "`exit()` Python'u tümüyle kapatmaya çalışır. Fonksiyondan çıkmak için `return` kullan."

# Sorunlar
differs: "Sonuç beklenenden farklı."
left_differently: "Döndürdüğün değer doğru, ama `{argument}` olması gerektiği gibi kalmamış."
changed: "`{name}`, kendisine verilen `{argument}` değerini bulduğu gibi bırakmalıydı, ama değiştirdi."
no_return: "`{name}` geriye `None` verdi; hiçbir `return` satırına ulaşılmayınca böyle olur. Döndürmesi gereken: {kind}. (`print` değeri ekranda gösterir ama geri vermez.)"
wrong_type: "`{name}` şunu döndürmeli: {kind}. Döndürdüğü ise şu: `{value}`"
returned_new: "`{name}`, kendisine verilen `{argument}` üzerinde değişiklik yapmalı. Bunun yerine bir değer döndürdü; `{argument}` eski hâliyle kaldı."
shared_rows: "Bazı satırlar aslında tek ve aynı liste; birine konan mücevher ötekilerde de görünür. Her satırın kendi listesi olmalı."
should_raise: "Bu durumda doğru bir sonuç yok; `{name}` fonksiyonu `{error}` hatası fırlatmalıydı. Döndürdüğü ise şu: `{value}`"
remembers: "Bu örnek tek başına denenince doğru, başka çağrılardan sonra yanlış çıkıyor: `{name}` önceki çağrıdan kalan bir şeyi hatırlıyor. Dışarıda ya da varsayılan değer olarak oluşturulan liste ve kümeleri bütün çağrılar paylaşır. Onları içeride, sınıfsa `__init__` içinde yeniden oluştur."
own_random: "Aynı tohum iki farklı sonuç verdi. Rastgele sayıların hepsini `random` modülünden değil, `rng` üretecinden çek."
ignores_rng: "İki farklı tohum tıpatıp aynı sonucu verdi. Kendin üreteç kurmadan, tohum da vermeden, parametreyle gelen `rng` üretecini kullan."
rows_not_lists: "Bazı satırlar artık liste değil. Örneğin `zip`, değiştirilemeyen demetler verir; `list(row)` demeti listeye çevirir."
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
kind_text_or_none: "tırnak içinde bir karakter dizisi ya da `None`"
kind_mask: "`True` ve `False` değerlerinden oluşan bir numpy dizisi"
kind_other: görevde anlatılan tipte bir değer
other_name: "Bu adımda `{name}` kontrol edilir; verdiğin `{other}` onun yerine denendi. Bu deneme ilerleme kaydına yazılmadı."
kind_number: bir sayı
kind_str: bir karakter dizisi
kind_list: bir liste
kind_tuple: bir demet
kind_set: bir küme
kind_dict: bir sözlük

# Programlar
typed: "Kontrol, programını şu girdilerle çalıştırdı: {typed}"
your_program: Senin programın
program_line: "Kod satırı {line}:"
unreadable: "Python burayı okuyamıyor (kod satırı {line}):"
asks_more: "Program gerekenden fazla soru soruyor. Bu örnekte `input` {count} kez çalışmalıydı."
asks_less: "Program, soracaklarının hepsini sormadan bitiyor. Bu örnekte `input` {count} kez çalışmalıydı."
prints_nothing: "Program bu örnekte ekrana hiçbir şey yazmıyor. Bir değerin görünmesi için onu yazdıran bir `print` çalışmalı."
prints_more: "Beklenen satırların hepsi var, ama program başka satırlar da yazıyor. Fazlalıkları çıkar. İçlerinde soru varsa onu `input` parantezinin içine yaz."
prints_other_words: "Sayılar doğru, ama sözcükler ya da satırlar farklı. Çıktıyı örnekteki gibi yaz; yalnızca sorularını dilediğin gibi sorabilirsin."
prints_differently: "Program başka bir şey yazıyor. Sorularını dilediğin gibi sorabilirsin, ama çıktı beklenenle aynı olmalı."
