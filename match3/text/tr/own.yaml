# Öğrencinin kendi oyunu
untitled: Benim oyunum
not_saved: Kaydedilmedi
without_form: 'Form olmadan: design(title="...", gems=["A", "B", "C"])'
no_picture: "`{name}` açılamadı. Resmi bu defterin yanına koy ya da formdan seç."
design_saved: Kaydedildi
design_shows: Bundan sonra açacağın her oyun tahtası böyle görünecek.

# Kendi kuralları ve bölümler
refused: Bu kural henüz kullanılamıyor
is_classic: "Bu, klasik `{name}` parçasının kendisi. Başka bir adla kendi fonksiyonunu yaz ve onu ver."
parameters: "`{name}` yerine geçecek kuralın parametreleri klasik olanınkilerle aynı olmalı: `({parameters})`."
wrong_kind: "`{name}` yanlış tipte bir değer döndürdü."
rule_runs: "İki deneme oyununda hata çıkmadı: {names}"
never_called: "O oyunlarda hiç çağrılmadığı için bir fark görmeyebilirsin: {names}"
not_kept_yet: Aşağıdaki tahtada dene. Düğmeye basmadıkça oyununa eklenmez.
keep_button: Oyunuma ekle
kept: Oyununa eklendi. Dersler ve kontroller yine klasik kurallarla çalışır.
failed_in_play: "Sen oynarken hata verdi: {names}. Düzeltip kod hücresini yeniden çalıştır."
set_aside: "Bu oyun şu kodun olmadan sürüyor: {names}"
no_swap: Bu takas geçerli değil.
rules: "Kendi kuralların. İşaretini kaldırdığın kural oyunda kullanılmaz; kodu burada durur."
no_rules: Oyununa henüz kendi kuralını eklemedin.
levels: "Bu serideki bölüm sayısı: {count}"
no_levels: "Bölüm yok: her seferinde yeni bir tahta ve yirmi hamle."
next_level: Sonraki bölüm
all_levels: Bütün bölümleri geçtin!

# Dosya yapma
export_button: Oyunumun dosyasını hazırla
offline_box: Python'u da içine koy (yaklaşık 9 MB; internetsiz oynanır)
without_export_button: "Düğme olmadan: match3 export --out oyun.html"
exporting: Dosya hazırlanıyor...
exported: Oyunun hazır
not_exported: Dosya hazırlanamadı
needs_internet: Açılırken Python'u indirir; bu yüzden oynamak için internet gerekir.
needs_nothing: Python da içinde; internet olmadan oynanır.
how_to_open: Dosyayı bir tarayıcıda aç. Telefonun dosya önizlemesinde yalnızca oyunun adı görünebilir.
left_out: "`{name}` kodun, sayfada bulunmayan bir kütüphane kullanıyor ({packages}); sayfadaki oyun onsuz çalışır."
no_python: "Tarayıcıda çalışan Python indirilemedi. Bunun için bir kereliğine internet gerekir. İçinde Python olmayan dosyayı şimdi de hazırlayabilirsin."
no_python_here: Sitedeki Python alınamadı. Bağlantını kontrol edip yeniden dene.
credit_rules: Oyunu yapanın bu oyuna eklediği kurallar
credit_saved: Oyunu yapanın yazdığı ve atölyenin kontrolünden geçen parçalar
credit_library: Atölyenin kütüphanesinden gelenler
credit_board: Tahtanın çizimi, sesler ve parçaları birbirine bağlayan kod.
credit_library_parts: "Bir de şu parçalar: {names}."
studied: örnek çözümü okuduktan sonra
not_in_page: bu sayfada çalıştırılmıyor
