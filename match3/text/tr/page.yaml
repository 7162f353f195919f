# JupyterLab eklentisinin gösterdikleri.
title: Üçlü eşleştirme atölyesi
loading: Atölye hazırlanıyor…
busy: Bir saniye…
cancel: Vazgeç
close: Kapat
not_now: Şimdi değil
try_again: Yeniden dene
step_number: "Adım {number}"
python_failed: Python yanıt vermedi.
python_failed_help: Yeniden dene. Yine olmazsa atölyeyi başlattığın pencere hâlâ açık mı diye bak ya da öğretmenine sor.
saving_failed: Açık bir defter kaydedilemedi.
saving_failed_help: Bu yüzden işlem yapılmadı. Defter, yazdıklarınla birlikte hâlâ açık.
reading_failed: Bu dosya okunamadı.
reading_failed_help: Dosya USB bellekteyse bellek takılı mı diye bak, sonra dosyayı yeniden seç.

# Üst çubuk
home: Ana sayfa
files: Dosyalarım
change_pupil: Öğrenci değiştir
sign_out: Çıkış yap

# Ana sayfa
picture: Mücevherlerle dolu bir tahta
welcome: Kendi oyununu yap
welcome_help: İki mücevherin yerini değiştir, üçünü yan yana getir, patlasınlar. Kuralları Python ile adım adım sen yazacaksın. Önceden bir şey bilmen gerekmiyor.
hello: "Merhaba, {name}"
hello_nameless: Yeniden hoş geldin
not_you: Sen değil misin? Öğrenci değiştir
fix_name: İsmimin yazılışını düzelt
add_name: İsmimi ekle
progress: "Geçtiğin adımlar: {passed} / {count}"
start: Başla
go_on: Devam et
finished: Belgeni al
finished_help: Bütün adımları geçtin. Oyun artık senin!
how_it_works: Atölye nasıl işler?
steps: Bütün adımlar
basics: Temeller
basics_help: Daha önce hiç program yazmadıysan buradan başla. Değişken, if, döngü ve def biliyorsan doğrudan 1. adıma geç.
ideas: Neler biliyorsun?
ideas_help: Bir konuda üç doğru cevabın varsa ve hiçbir sorusuna son cevabın yanlış değilse o konu pekişmiş sayılır.
idea_firm: pekişti
idea_shaky: tekrar et
idea_met: başladın
review: Yeni sorularla tekrar yap
state_next: Sıradaki
state_passed: geçtin
state_started: başladın
state_new: "yaklaşık {minutes} dk"
state_outdated: yeni sürümü var
hand_in: Çalışmamı teslim et
hand_in_help: Öğretmenin ve USB belleğin için
restore: Çalışmamı geri yükle
restore_help: Daha önce hazırladığın teslim dosyasından
certificate: Başarı belgem
certificate_help: Yazdığın parçaları gösteren bir sayfa

# Adlar
who: Kim çalışıyor?
who_help: Aşağıdaki listede adına tıkla, kendi defterlerinle devam et.
new_name: Listede yok musun? Adını yaz
add: Beni ekle
restore_mine: Başka bilgisayardan getirdiğim teslim dosyam var
passed: "geçilen adım: {passed}"
name: Adın
name_optional: Adın (istersen)
name_hint: adın ve soyadın
someone_else: Ben başkasıyım
name_rename: Bu benim, ama ismim yanlış yazılmış
name_rename_help: Yalnızca ad değişir; buradaki bütün çalışma yeni adın altında kalır.
name_rename_button: İsmimi düzelt
name_add: Bu çalışmaya adını yaz
name_add_help: Buradaki bütün çalışma bu adın altına geçer.
name_add_button: Bu çalışma benim
name_hand_in: Adın ne?
name_hand_in_help: Adın dosyaya yazılır; öğretmenin çalışmanın kimin olduğunu böyle anlar.
name_hand_in_button: Teslim dosyamı hazırla
name_certificate: Adın ne?
name_certificate_help: Belgende nasıl görünmesini istiyorsan öyle yaz.
name_certificate_button: Belgemi hazırla

# Defterde
other_owner: "Bu defterin sahibi: {name}"
other_owner_help: Burada yaptıkların senin değil, onun çalışması sayılır.
back_to_mine: Kendi çalışmama dön
i_am: "Ben {name}"
unsure: Python bekleniyor…
asleep: Bu bölüm uykuda.
asleep_help: Python onu artık hatırlamıyor. Uyandırırsan hücreler en baştan buraya kadar çalışır.
wake: Uyandır
waking: Hücreler baştan çalıştırılıyor…
wake_stopped: Aradaki bir hücre sonuna kadar çalışmadı.
wake_stopped_help: O hücre şimdi seçili. Onu düzelt, sonra geri dönüp bölümü yeniden uyandır.
crashed: Python durdu ve yeniden başlatılıyor.
crashed_help: Yazdıkların yerinde duruyor. Hücreleri en baştan yeniden çalıştır.
missing_setup: Bu adımı hazırlayan ilk kod hücresi yerinde yok.
missing_starter: "`{name}` kodunu yazdığın hücre yerinde yok."
missing_check: Kodunu kontrol eden hücre yerinde yok.
bring_back: Geri getir
outdated: Bu adımın yeni bir sürümü var.
outdated_help: Alıştırma kodun yeni sürüme taşınır, bu defter de yanında saklanır.
renew: Yeni sürüme geç
reset: Bu adıma baştan başla
reset_question: Bu adıma baştan başlamak istiyor musun?
reset_help: Bu defterin temiz bir kopyası açılır. Şimdiki defterin Dosyalarım'da saklanır; geçtiğin adımlar da geçilmiş kalır.
reset_yes: Baştan başla

# Sitede
python_loading: Python başlıyor. Bu arada okumaya başlayabilirsin.
restarted: Durdurmak için Python yeniden başlatıldı.
restarted_help: Yazdıkların yerinde duruyor. Hücreleri en baştan yeniden çalıştır.
download: Çalışmanın bir kopyasını al
download_help: Çalışman yalnızca bu tarayıcıda duruyor; tarayıcı temizlenirse silinir. Kalkmadan önce "Çalışmamı teslim et" ile indir.

# JupyterLab'in araç çubuğu
run: Çalıştır
stop: Durdur

# JupyterLab'in dil paketinde eksik olan ya da yeni başlayanı şaşırtacak sözler, İngilizceleriyle.
jupyterlab:
  Ok: Tamam
  Cancel: Vazgeç
  Dismiss: Kapat
  Close: Kapat
  Restart: Yeniden başlat
  Restart Kernel?: Python yeniden başlatılsın mı?
  Do you want to restart the kernel of %1? All variables will be lost.: Python bütün değişkenleri unutur, yazdıkların ise yerinde kalır. Sonra hücreleri baştan çalıştırman gerekir.
  Do not ask me again for now.: Şimdilik bir daha sorma.
  Cell not executed due to pending input: Hücre çalıştırılmadı
  The cell has not been executed to avoid kernel deadlock as there is another pending input! Type your input in the input box, press Enter and try again.: Başka bir hücre senden yanıt bekliyor. Yanıtını oradaki kutuya yaz, Enter'a bas, sonra yeniden dene.
  File Changed: Bu dosya başka bir yerde değişmiş
  ? |-
    "%1" has changed on disk since the last time it was opened or saved.
    Do you want to overwrite the file on disk with the version open here,
    or load the version on disk (revert)?
  : '"%1" belki başka bir sekmede de açık. Hangi hâli kalsın? Seçmediğin hâl silinir.'
  Reload from Disk: Öteki hâlini aç
own_game: Oyunumu tasarla
own_game_help: Adı, mücevherleri, sesleri, kuralları, bölümleri
export: Oyunumu eve götür
export_help: Tarayıcıda oynanan tek bir dosya
