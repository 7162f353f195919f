about: Üçlü eşleştirme oyunu yazarak Python öğren.
help_start: gerekirse atölye klasörünü hazırlar, JupyterLab'i kaldığın yerden açar
help_init: yalnızca atölye klasörünü hazırlar; hiçbir dosyanın üzerine yazmaz
help_reset: temiz bir defter verir; eskisi yanında saklanır
help_report: teslim dosyalarından ve öğrenci klasörlerinden sınıf raporunu (sayfa ve Excel dosyası) hazırlar
help_build: proje kopyasındaki defterleri adım klasörlerinden üretir
help_lang: "dil, örneğin tr ya da en (verilmezse klasörün, o da yoksa sistemin dili)"
help_dir: "öğrencinin klasörü (verilmezse içinde bulunduğun atölye, o da yoksa ./workshop)"
help_hold: bir adımın çözümünü ancak o adım geçilince gösterir
help_no_browser: tarayıcıyı açmaz
help_port: dinlenecek bağlantı noktası
help_steps: bir ya da birkaç adım, örneğin 10 ya da 9-11
help_check: hiçbir şey yazmaz; eskimiş defter varsa hata verir
ready: "Atölyen şu klasörde: {folder} (eklenen defter: {added})."
outdated: "Şu adımların başka bir sürümü var: {steps}. Defterlerine dokunulmadı. Kendi defterini yanında saklayarak yenisini almak için: match3 reset {first}"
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
no_workshop: "Burası bir atölye klasörü değil: {folder}. Klasörünü --dir ile belirt ya da yenisini şöyle oluştur: match3 init"
no_checkout: "match3 build, projenin notebooks klasörünü içeren bir kopyasında çalışır."
stale: "Bu defterler eskimiş. Şunu çalıştır: match3 build"
current: Defterler güncel.
bad_steps: "Adım numarası olarak okunamadı: {typed!r}. Küçüğü önde olacak biçimde 10 ya da 9-11 gibi yaz; son adım {last}."
bad_port: "Bağlantı noktası 0 ile 65535 arasında bir sayıdır. Verilen değer: {port}"
disk: "Şu yol kullanılamıyor: {path} ({cause})"
help_handouts: çalışma kâğıtlarını, kitapçığı ve cevaplı öğretmen nüshasını PDF olarak yazar
