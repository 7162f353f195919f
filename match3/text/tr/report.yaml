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
