# İzlenecek bir şey yoksa
not_started: "Henüz izlenecek bir şey yok. Önce `{name}` kodunu kendi kod hücresine yaz, o hücreyi Shift+Enter ile çalıştır, sonra bu hücreyi yeniden çalıştır."
not_a_function: "`step.watch` bu defterde yazılmış bir fonksiyon ister. Adının yanına parantez ya da tırnak koymadan ver: `step.watch({name})`"
needs_arguments: "`{name}` fonksiyonunu izlemek için adından sonra her parametresine bir değer yaz: `{call}`"

# İzlemenin çevresi
title: Çalışırken izle
failing: Bu, son kontrolün bulduğu örnek.
first: Başa dön
back: Geri
play: Oynat
pause: Duraklat
forward: İleri
last: Sona git
slider: Çalışmanın neresindesin
code: Kod
variables: Değişkenler
printed: Yazdırılanlar
keys: "İşaretli kod satırı az önce çalıştı. Sağ ve sol ok tuşlarıyla da gezebilirsin."
to_jump: Negatif indekse git

# Bir kod satırının yaptığı
line: "{line}. kod satırı:"
starts: "`{name}` başlıyor."
read: "`{place}` okundu; değeri {value}."
read_many: "{count} hücre okundu."
wrote: "`{place}` hücresine yazıldı; yeni değeri {value}."
wrote_many: "{count} hücre değişti."
jump: "`{asked}` tahtanın dışında kalıyor; ama Python hata vermez, negatif indeksi öbür uçtan sayıp `{real}` değerini kullanır."
outside: "`{asked}` diye bir yer yok."
holds: Koşul doğru.
fails: Koşul yanlış.
now: "`{name}` artık `{value}`."
changed: "Değişen: `{names}`."
loop_over: Bu döngünün turları bitti.
ends: "`{name}`, bir `return` olmadan sona eriyor."
returned: "`{name}` şunu döndürüyor: `{value}`"
raised: "Hata çıktı: `{error}`."
key_read: okunan
key_wrote: yazılan

# Son
done: "Bitti. Sonuç:"
done_without_result: "Bitti; bir değer döndürmedi (`None`)."
crashed: Hata verip durdu
endless: Bir türlü bitmiyor
cut: "Çalışma, tamamı gösterilemeyecek kadar uzun sürdü; burada yalnızca başını izliyorsun."
