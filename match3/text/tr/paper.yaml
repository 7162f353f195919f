help_out: PDF'lerin yazılacağı klasör; aynı adlı PDF'ler yenileriyle değiştirilir
help_variants: "tahtaları farklı olacak grup sayısı, en az 1, en çok 8 (verilmezse 1)"
help_paper: "kâğıt boyutu (verilmezse a4)"
help_seed: "tohum; 0 ile 999999 arasında başka bir sayı başka tahtalar verir (verilmezse 0)"
written: "{count} PDF şu klasörde: {folder}. Çalışma kâğıtlarını arkalı önlü yazdırın. Cevaplar yalnızca şu dosyada: {teacher}"
written_compact: "{count} PDF şu klasörde: {folder}. Her sayfa ayrı bir çalışma kâğıdıdır. Cevaplar yalnızca şu dosyada: {teacher}"
locked: "Şu dosyalar yenilenemedi: {files} (klasör: {folder}). Bir PDF görüntüleyicide açık ya da salt okunur olabilirler. Dosyaları kapatıp komutu yeniden çalıştırın. Öteki dosyalar yazıldı; yenilenemeyenler onlarla uyuşmayabilir."
not_a_folder: "Bu bir dosya: {path}. --out seçeneğine bir klasör adı verin; klasör yoksa oluşturulur."
# Dosya adları: ASCII, sonunda .pdf olmadan
file_booklet: kitapcik
file_reference: python_ozeti
file_cutouts: kesilecek_mucevherler
file_teacher: ogretmen_nushasi
course: Candy Crush Tarzı Üçlü Eşleştirme
booklet: Çalışma kitapçığı
contents: İçindekiler
name: "Adı soyadı:"
class: "Sınıfı:"
date: "Tarih:"
variant: "{label} grubu"
seed: "tohum {seed}"
words: Yeni sözcükler
answer: Cevap
should_be: beklenen
but_is: çıkan
bug_line: "Hatalı kod satırı:"
bug_right: "Doğrusu:"
scratch: Karalama alanı
# Adımda metni bulunmayan sorular ve fonksiyonlar için
task_read: Elle hesapla, boşlukları doldur.
task_bug: Kod satırlarından biri hatalı. Bul ve düzelt.
task_order: Kod satırlarını doğru çalışacak biçimde numarala.
write: "Defterinde anlatıldığı gibi tamamla: {names}"
blank_board: Boş tahta
blank_board_about: "Kestiğin mücevherleri buraya diz; bir adımın kodunu yazmadan önce onu elinle oyna. Hücre `(row, col)` diye yazılır: önce soldaki, sonra üstteki sayı. Daha küçük bir tahta için fazlasını bir kâğıtla ört."
cutouts: Kesilecek mücevherler
cutouts_about: Kesikli çizgilerden kes. Bu sayfa ayrı bir kâğıda yazdırılmalı.
teacher: Öğretmen nüshası
teacher_about: "Bu nüshada cevaplar var; öğrencilere dağıtmayın. Cevaplar, sayfa altında aynı tohum ve grup yazan kâğıtlar içindir. Kâğıt üstündeki sorular bilgisayar gerektirmez: ısınma ya da ödev olarak, bilgisayar sırası bekleyenlere de verebilirsiniz. Süreler bilgisayar başındaki ders içindir."
minutes: "yaklaşık {minutes} dakika"
min: "{minutes} dk"
outcomes: Kazanımlar
timing: Ders akışı
demonstrate: Sınıfta gösterin
mistakes: Sık yapılan hatalar
mistake_say: Kontrolün öğrenciye söylediği
mistake_ask: Sorabileceğiniz soru
model: Defterdeki görevin örnek çözümü
answers: Cevaplar
same_for_all: (Bütün gruplarda aynı.)
typed: "Kullanıcının yazdığı:"
prints: Çıktı
# Problemler
input: "Girdi: {typed}"
endless: hiç bitmez
asks_again: yine soruyor
nothing: hiçbir şey
do_trace: Kodu elle izle. Her durumda ne yazdırır ya da döndürür?
do_trace_table: "Kodu elle izle. İlk durum için döngünün (iki döngü varsa içtekinin) her turunun sonundaki değerleri tabloya yaz. Sonra her durumda ne yazdırdığını ya da döndürdüğünü yaz."
do_bug: Kod satırlarından biri hatalı. Onu bul ve düzelt.
do_order: Kod satırlarını doğru çalışacak biçimde numarala.
do_write: Kodunu yaz.
indented: "Yalnızca girintisi hatalı. Başında olması gereken boşluk sayısı: {spaces}"
other_orders: "Şunlar da doğru:"
help_compact: her adımın yalnızca sorularını tek yüze sığdırır
# Yazılılar
help_quiz: iki soruluk, on dakikalık kısa sınav
help_exam_variants: "grup sayısı, en az 1, en çok 8 (verilmezse 2)"
help_exam_seed: "tohum; 0 ile 999999 arasında başka bir sayı başka sorular verir (verilmezse 0)"
exam_written: "Yazdırılacak dosya: {paper}. Cevaplar yalnızca şu dosyada: {key}. Atölyesi olan herkes aynı --seed ile aynı kâğıdı üretebilir; gerçek sınav için kendi tohumunuzu seçin."
too_few: "Bu adımlarda ({steps}) yeterli soru yok: {count} soru var, bu sınav için {needed} soru gerekiyor. Her adımın iki sorusu vardır. Daha çok adım seçin ya da --quiz ekleyin."
too_alike: "Bu adımların ({steps}) soruları, biri ötekinin cevabını ele vermeden aynı kâğıda konamadı. Daha çok adım seçin."
file_exam: yazili
file_quiz: kisa_sinav
file_key: cevap_anahtari
exam: Yazılı sınav
quiz: Kısa sınav
key: Cevap anahtarı
school_number: "Okul no:"
covers: "Adımlar: {steps}"
groups: "grup sayısı: {count}"
time: "Süre: {minutes} dakika"
question: Soru
points: Puanı
total: Toplam
earned: Alınan
worth: "({points} puan)"
kind: Türü
tests: Ölçtüğü kazanım
step: Adım
outcome_table: Soru dağılım tablosu
asks_trace: kod izleme
asks_bug: hata bulma
asks_order: kod dizme
asks_write: kod yazma
key_about: "Öğrencilere dağıtmayın. Bu anahtar, altında aynı adımlar, grup sayısı ve tohum yazan kâğıt içindir. Soruda belli bir yöntem istenmediyse, her zaman doğru sonuç veren her kod ve her düzeltme (başka bir kod satırında yapılmış olsa da) tam puan alır. Doğru sürdürülen bir işlem hatasından yalnızca bir kez puan kırın."
credit_table: "Tablo: boş verilen her satır {each} puan."
credit_case: "{number}. durumun sonucu."
credit_line: Hatalı kod satırını bulmuş.
credit_mend: Hatayı düzeltmiş.
credit_two_off: En çok iki kod satırının yeri değişse çalışır.
credit_one_off: En çok birinin yeri değişse çalışır.
credit_in_order: Olduğu gibi çalışıyor.
credit_whole: "Yazıldığı gibi çalışıyor ve isteneni veriyor: `def` ya da `input` satırı, girintiler ve `return` ya da `print` doğru."
# Sunumlar
slides_written: "{count} sunum (PDF) şu klasörde: {folder}. Tam ekran gösterin; her sorunun cevabı sonraki slayttadır."
file_slides: sunum
slide_idea: Ana fikir
slide_predict: Tahmin et
slide_predicted: Python ne yapıyor?
slide_why: Neden?
slide_trace: Elle izle
slide_mistake: Sık yapılan bir hata
slide_exit: Çıkmadan önce
