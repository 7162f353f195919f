help_out: PDF'lerin yazılacağı klasör; aynı adlı PDF'ler yenileriyle değiştirilir
help_variants: "tahtaları farklı olacak grup sayısı, en az 1, en çok 8 (verilmezse 1)"
help_paper: "kâğıt boyutu (verilmezse a4)"
help_seed: "tohum; 0 ile 999999 arasında başka bir sayı başka tahtalar verir (verilmezse 0)"
written: "{count} PDF şu klasörde: {folder}. Çalışma kâğıtlarını arkalı önlü yazdırın. Cevaplar yalnızca şu dosyada: {teacher}"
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
any_order: Kod satırlarını numarala; doğru çalışan her diziliş kabul edilir.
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
model: Örnek çözüm. Aynı işi yapan her kod doğrudur.
answers: Cevaplar
same_for_all: (Bütün gruplarda aynı.)
typed: "Kullanıcının yazdığı:"
prints: Çıktı
# Problemler
input: "Girdi: {typed}"
endless: hiç bitmez
nothing: hiçbir şey
do_trace: Kodu elle izle. Her durumda sonuç ne olur?
do_trace_table: "Kodu elle izle. İlk durum için döngünün her turunun sonundaki değerleri tabloya yaz. Sonra her durumun sonucunu yaz."
do_bug: Kod satırlarından biri hatalı. Onu bul ve düzelt.
do_order: Kod satırlarını doğru çalışacak biçimde numarala.
do_write: Kodunu yaz.
