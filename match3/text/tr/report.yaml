help_folder: teslim dosyalarının ve öğrenci klasörlerinin bulunduğu klasör ya da zip dosyası
help_out: rapor sayfasının ve Excel dosyasının yazılacağı klasör
no_folder: "Böyle bir klasör yok: {folder}"
written: "Öğrenci sayısı: {learners}. Dosya notu: {notes}. Şu sayfayı açın: {page}"
nobody: "Şurada teslim dosyası ya da öğrenci klasörü bulunamadı: {folder}. İçindekiler rapor sayfasında listelendi."
title: "Sınıf raporu: {folder}"
counts: "Öğrenci sayısı: {learners}. Dosya notu: {notes}."
self_reported: "İlerleme öğrencinin beyanıdır: öğrencilerin değiştirebildiği dosyalardan alınmıştır, rapor için hiçbir kod çalıştırılmamıştır."
section_stuck: Kim nerede takıldı?
section_mistakes: En sık yapılan hatalar
section_code: Öğrencilerin kodları
section_files: Dosya notları
key_easy: geçti, 1-2 kontrol
key_some: geçti, 3-5 kontrol
key_hard: geçti, 6 ve üstü
key_stuck: "! takıldı"
key_started: · başladı
legend_cells: "Sayı, kaç kez kontrol edildiğini gösterir; ! adım geçilmedi ve son kontrol başarısız, · başlandı demektir."
legend_help: "Harf, alınan en ileri yardımdır: i ipucu, k karışık satırlar, Ç çözüm."
sign_hints: i
sign_puzzle: k
sign_solution: Ç
passed: geçti
stuck: takıldı
started: başladı
wrong: Kod çalışıyor ama sonucu yanlış.
crashed: Kod hata verip duruyor.
endless: Kod bir türlü bitmiyor.
nobody_stuck: Takılan öğrenci yok.
no_mistakes: Bilinen hatalardan hiçbiri kaydedilmemiş.
more_mistakes: "Burada ilk on hata var. Tamamı Excel dosyasında (toplam: {count})."
made_by: "{learners} öğrenci, {times} kez"
last_attempt: Geçemeyen son deneme
code_prints: Kodu görmek için öğrencinin adına tıklayın. Yalnızca açtıklarınız yazdırılır.
no_notes: Bütün dosyalar okundu.
limits: "Sınırlar: dosya başına {most} MB; bir zip dosyası açıldığında en çok {unpacked} MB ve {entries} dosya; iç içe en çok {depth} zip."
sheet_class: Sınıf
sheet_steps: Adımlar
sheet_mistakes: Hatalar
sheet_code: Kodlar
sheet_files: Dosyalar
learner: Öğrenci
learners: Öğrenci sayısı
learners_passed: Geçen öğrenci
steps_passed: Geçilen adım
step: Adım
state: Durum
attempts: Kontrol
hints: İpucu
puzzle: Karışık satırlar
solution: Okunan çözüm
updated: Son çalışma
source: Dosya
trouble: Son kontrol
times: Kaç kez
mistake: Öğrenciye söylenen
ask: Sınıfa sorun
board: Tahta
call: Çağrı
who: Kimler
part: Parça
code: Kod
cause: Not
older: "Aynı öğrencinin çalışmasının bir başka kopyası. Şununla birleştirildi: {detail}"
dropped: "Okundu, ancak anlaşılamayan şu kayıtlar atlandı: {detail}"
no_work: İçinde henüz kayıtlı çalışma olmayan bir atölye klasörü.
link: Başka bir yere giden bir bağlantı; izlenmedi.
unreadable: Açılamadı. İzinlerini ve başka bir programda açık olup olmadığını kontrol edin.
zip_big: "Bu zip dosyası açıldığında sınırı aşıyor ({unpacked} MB, {entries} dosya). Gereken kısmını kendiniz çıkarın."
zip_deep: "İç içe en çok {depth} zip dosyası okunur."
zip_locked: Parolalı ya da alışılmadık bir yöntemle sıkıştırılmış. Önce zip dosyasını açın.
other_name: "Aynı öğrencinin kimliğini çok farklı bir adla taşıyor; onun çalışmasıyla birleştirildi. Bunlar iki ayrı öğrenciyse biri ötekinin klasörünü devralmış: {detail}"
# Sınıf listesi
help_roster: "sınıf listesi: CSV, .xlsx ya da .xls"
help_counted: "nota katılacak adımlar (verilmezse sınıfın en az yarısının başladığı adımlar)"
listed: "Listedeki öğrenci: {count}. Teslim etmeyen: {absent}. Listede karşılığı olmayan teslim: {strangers}. Kimin olduğu belirsiz: {doubts}."
whose: "Bu çalışma kimin: \"{name}\" ({place}; geçen parça: {count})?"
not_listed: listedekilerin hiçbiri
choose: "Bir sayı yazın ya da sonra karar vermek için Enter'a basın:"
absent: Teslim etmeyenler
strangers: Listede karşılığı olmayan teslimler
doubts: "Kimin olduğu belirsiz: komutu terminalde çalıştırırsanız size sorar"
list_remarks: Listede atlananlar
may_be: "{name} ({place}) şunlardan biri olabilir: {who}"
in_doubt: Bir teslim bu öğrencinin olabilir; siz onaylamadıkça sayılmaz.
handed_in_as: "Teslimdeki adı: \"{name}\"."
nothing: Teslim etmedi.
# Alıştırmalar ve notlar
section_ideas: Sınıfın zayıf olduğu konular
section_marks: Alıştırmalar ve önerilen notlar
ideas_about: "Zayıf: konunun alıştırmalarından birine verdiği son cevap yanlış. Sağlam: en az üç doğru cevabı var, son cevabı yanlış olan sorusu yok."
no_practice: Henüz hiçbir alıştırma cevaplanmamış.
idea: Konu
shaky: Zayıf
firm: Sağlam
met: Deneyen
marks_method: "Nota katılan adımlar: {steps}. Ana görevlerin ağırlığı {tasks}, alıştırmalarınki {practice}. Çözümü okunduktan sonra yapılanlar %{aided} sayılır. Zor sorular ek puandır. Bunların hepsini Excel dosyasında değiştirebilirsiniz."
nothing_counts: "Sınıfın yarısının başladığı bir adım olmadığı için not önerilmiyor. Adımları --steps ile belirtin."
marks_about: "Buradaki ve Ağırlıklar sayfasındaki sarı hücreleri değiştirebilirsiniz. Rapor yeniden hazırlanınca bu dosya da yenilenir; değişikliklerinizi başka bir adla kaydedin."
sheet_marks: Notlar
sheet_weights: Ağırlıklar
sheet_counts: Sayımlar
sheet_ideas: Konular
place: "No"
school_number: Okul no
mark: Notu
share_tasks: "Görev %"
share_practice: "Alıştırma %"
all_solved: Çözülen alıştırma
own_mark: Sizin notunuz
remark: Açıklama
change_yellow: Sarı hücreleri değiştirdiğinizde notlar da değişir.
weight_tasks: Ana görevlerin ağırlığı
weight_practice: Alıştırmaların ağırlığı
weight_own: Sizin notunuzun ağırlığı (yazdığınız öğrencilerde)
weight_aided: "Çözümü okunduktan sonra yapılanların değeri (%)"
counted_in_all: Nota katılanların toplamı
notebook: Defter
is_counted: "Katılsın (1 ya da 0)"
tasks: Ana görev
expected: Beklenen alıştırma
task: Geçilen görev
task_aided: "Geçilen görev, çözüm okunmuş"
solved: Çözülen alıştırma
solved_aided: "Çözülen alıştırma, çözüm okunmuş"
