# Oyunun sayfası
no_scripts: "Bu bir oyun. Bu yazı kaybolmuyorsa dosyanın önizlemesine bakıyorsun: dosyayı kaydedip bir tarayıcıda aç ya da bir web sitesine koyup bağlantısından aç."
loading: Python başlıyor...
not_fetched: "Oyun başlayamadı. Açılırken Python'u indirdiği için internet ve güncel bir tarayıcı gerekiyor. Bağlantını kontrol edip sayfayı yenile."
not_started: Oyun bu tarayıcıda başlayamadı. Güncel bir Chrome, Edge ya da Firefox ile dene.
stopped: Python durdu. Yeniden oynamak için sayfayı yenile.
not_kept: Bu tarayıcı burada hiçbir şey saklamıyor; en yüksek puan, sayfa kapanınca silinir.
credits: Kim neyi yazdı? Kodu gör
