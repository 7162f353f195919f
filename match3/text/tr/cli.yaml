about: Üçlü eşleştirme oyunu yazarak Python öğren.
help_start: gerekirse atölye klasörünü hazırlar, ana sayfasını JupyterLab'de açar
help_init: yalnızca atölye klasörünü hazırlar; hiçbir dosyanın üzerine yazmaz
help_reset: temiz bir defter verir; eskisi yanında saklanır
help_report: teslim dosyalarından ve öğrenci klasörlerinden sınıf raporunu (sayfa ve Excel dosyası) hazırlar
help_build: proje kopyasındaki defterleri adım klasörlerinden üretir
help_lang: "dil, örneğin tr ya da en (verilmezse klasörün, o da yoksa sistemin dili)"
help_dir: "öğrencinin klasörü (verilmezse içinde bulunduğun atölye, o da yoksa ./workshop)"
help_hold: bir adımın çözümünü ancak o adım geçilince gösterir
help_no_browser: tarayıcıyı açmaz
help_port: dinlenecek bağlantı noktası
help_steps: bir ya da birkaç adım, örneğin 10 ya da 9-11; b1, temellerin ilkidir
help_check: hiçbir şey yazmaz; eskimiş defter varsa hata verir
ready: "Atölyen şu klasörde: {folder} (eklenen defter: {added})."
outdated: "Şu adımların başka bir sürümü var: {steps}. Defterlerine dokunulmadı; açtığında yenisi önerilir. Ya da kendi defterini yanında saklayarak: match3 reset {first}"
damaged_settings: "workshop.json okunamadı; ayarlar baştan yazıldı. Eski dosya şu adla saklandı: {path}"
starting: Atölye açılıyor...
greeting: |

  Atölye hazır. Tarayıcında kendiliğinden açılmazsa bu adresi tarayıcıya kopyala:

      {address}

  Çalışırken bu pencereyi açık tut. Durdurmak için burada iki kez Ctrl+C tuşlarına bas.
press_again: "Atölye hâlâ çalışıyor. Durdurmak için {seconds} saniye içinde Ctrl+C tuşlarına bir daha bas."
stopped: Atölye kapandı. Bu pencereyi kapatabilirsin.
failed: "JupyterLab beklenmedik biçimde kapandı. Aynı komutu yeniden deneyebilirsin. Kayıt dosyası: {log}"
fresh: "Temiz defter: {path}"
kept: "Eski defterin şu adla saklandı: {path}"
no_workshop: "Burası bir atölye klasörü değil: {folder}. Klasörünü belirt ya da yenisini şöyle oluştur: match3 init"
no_checkout: "match3 build, projenin notebooks klasörünü içeren bir kopyasında çalışır."
stale: "Bu defterler eskimiş. Şunu çalıştır: match3 build"
current: Defterler güncel.
bad_steps: "Adım numarası olarak okunamadı: {typed!r}. Küçüğü önde olacak biçimde 10 ya da 9-11 gibi yaz; son adım {last}."
bad_port: "Bağlantı noktası 0 ile 65535 arasında bir sayıdır. Verilen değer: {port}"
disk: "Şu yol kullanılamıyor: {path} ({cause})"
help_handouts: çalışma kâğıtlarını, kitapçığı ve cevaplı öğretmen nüshasını PDF olarak yazar
help_hand-in: öğrencinin adını, ilerlemesini ve kodlarını tek dosyaya koyar
help_restore: teslim dosyasındaki çalışmayı geri yükler; hiçbir şey kaybolmaz, kod çalıştırılmaz
help_file: teslim dosyası
help_name: öğrencinin adı (klasörde henüz ad yoksa ya da birkaç öğrenci varsa)
help_out: yazılacak dosya
renewed: "İçine yazı yazmadığın defterler güncellendi: {count}."
which_pupil: "Kimin çalışmasının istendiği belli değil. Şu adlardan birini --name ile ya da o öğrencinin klasörünü ver. Ad eklemek ve düzeltmek için ana sayfayı kullan.{pupils}"
no_name: "Teslim dosyası için ad gerekiyor. Şöyle ekle: --name \"Ad Soyad\""
kept_file: "Orada duran dosya şu adla saklandı: {path}"
written: "Yazıldı: {path}"
restored_in: "Çalışma şu klasörde: {folder}"
yes_or_no: "Senin mi? (evet/hayır)"
"yes": e evet
help_site: atölyeyi, kurulum gerektirmeden tarayıcıda çalışan bir web sitesi olarak hazırlar
help_export: Öğrencinin oyununu tek bir HTML dosyası yapar.
help_offline: Python'u da dosyaya koyar; oynamak için internet gerekmez
help_exam: Yazılı ya da kısa sınav ile cevap anahtarını hazırlar.
help_slides: Adımların sunumlarını hazırlar.
