# The command
help_out: sitenin yazılacağı klasör
help_serve: ardından siteyi bu bilgisayardan sınıfa sunar
help_ip: "bu bilgisayarın, sitenin sunulacağı tek adresi (verilmezse hepsi)"
no_extra: "Siteyi hazırlamak için ek paketler gerekiyor. Proje klasöründe python3 run.py site komutunu ya da şunu çalıştırın: pip install \".[site]\""
no_npm: "İlk hazırlıkta tarayıcının Python'u npm ile indirilir, ama bu bilgisayarda npm yok. Node.js kurup komutu yeniden çalıştırın."
in_use: "Bu klasörde başka dosyalar var ve önceki bir site değil: {folder}. Yeni ya da boş bir klasör belirtin."
downloading: Tarayıcının Python'u indiriliyor. Bu bir kez olur ve internet gerektirir...
not_downloaded: "İndirilemedi. İndirmeyi deneyen programın dediği:\n{said}"
building: Site hazırlanıyor...
not_built: "JupyterLite siteyi hazırlayamadı. Dediği:\n{said}"
built: "Site şu klasörde: {folder}. Klasörün tamamını https sunan herhangi bir web sunucusuna koyun ya da sınıf için --serve ekleyin."
no_port: "{port} numaralı bağlantı noktası dinlenemiyor ({cause}). Site zaten sunuluyor olabilir mi? Başka bir numara da olur; ama tarayıcılar çalışmayı adrese göre sakladığından öğrencilerin geri yükleme yapması gerekir."
serving: |

  Öğrenciler bu adresi, başındaki https ile birlikte açsın:

      {address}

  Her tarayıcı sertifikayı tanımadığını söyleyecek. Önce Gelişmiş, sonra İlerle seçilir.
  Tarayıcı çalışmayı bu adresin altında saklar. Adres sonraki derste değişirse öğrenciler teslim dosyalarını geri yükler.
  Bu pencereyi açık tutun. Durdurmak için Ctrl+C tuşlarına basın.
other_addresses: "Kimse ulaşamıyorsa güvenlik duvarında Python'a izin verin ya da şunları deneyin: {addresses}"

# The landing page
heading: Oyun yaparak Python öğren
pitch: İki mücevherin yerini değiştir, üçünü hizala, patlamalarını izle. Kuralları 29 kısa adımda sen yazıyorsun; tahta senin kodunla çalışıyor. Hiçbir şey kurman gerekmiyor.
start: Başla
know_python: "Biraz Python biliyorum, 1. adımdan başlayayım"
go_on: Devam et
have_a_file: Başka bilgisayardan getirdiğim teslim dosyam var
kept_here: Çalışman bu tarayıcıda kalır, hiçbir yere gönderilmez. Gizli pencere kapanınca her şeyi unutur.
handouts: Yazdırılacak çalışma kâğıtları (PDF)

# While the workshop opens
loading: Atölye hazırlanıyor
loading_help: Python'un kendisi tarayıcına geliyor. En uzun süren, ilk ziyarettir.
try_again: Yeniden dene
insecure: Bu adreste çalışman saklanamaz
insecure_help: Adres http ile başlıyor; böyle adreslerde tarayıcı Python'a hiçbir şey kaydettirmez. Bu yüzden atölye açılmadı. Aynı adresi https ile dene ya da bu sayfayı öğretmenine göster.
refused: Bu tarayıcı çalışmanı saklamıyor
refused_help: Tarayıcı, atölyenin gerek duyduğu saklama alanını bu siteye vermiyor; bu yüzden atölye açılmadı. Gizli penceredeysen normal pencere kullan. Değilsen bu site için çerezlere ve site verilerine izin ver ya da başka bir tarayıcı dene.
failed: Atölye yüklenemedi
failed_help: Bir bölümü indirilemedi. Bağlantını kontrol edip yeniden dene.
elsewhere: Atölye başka bir sekmede açık
elsewhere_help: Biri ötekinin üzerine yazmasın diye atölye aynı anda tek sekmede çalışır. O sekmeyi kapat ya da burada devam et; o sekme çalışmanı kaydedip çekilir.
go_on_here: Burada devam et
no_script: Atölye için JavaScript gerekiyor.

# In place of the entry of page.yaml
python_failed_help: Bağlantını kontrol edip yeniden dene. Yine olmazsa öğretmenine sor.

# In a notebook
no_matplotlib: "Bu grafik çizilemiyor, çünkü matplotlib indirilemedi. Bu sitenin internetten aldığı tek şey odur; adresi {host}. Kodunda bir yanlış yok; adımı grafik olmadan da geçebilirsin."
no_typst: PDF hazırlayan program bu siteden indirilemedi. Bağlantını kontrol edip yeniden dene.
