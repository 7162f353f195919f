name: "Adın:"
name_hint: adın ve soyadın
hand_in_button: Teslim dosyamı hazırla
restore_button: Teslim dosyasından geri yükle
certificate_button: Belgemi hazırla
without_buttons: "Bu hücreyi JupyterLab'de çalıştırınca şu düğme çıkar: {button}"
no_name: Önce adını yaz, sonra düğmeye yeniden bas.
hand_in_ready: Teslim dosyan hazır.
holds: "İçinde adın ({name}), ilerlemen, kayıtlı parçaların ({count}) ve yazı yazdığın defterlerin son kaydedilmiş hâli ({notebooks}) var. USB belleğinde sakla, öğretmenine de ver."
where: "Bir kopyası şurada duruyor: `{path}`"
whose: Bu çalışma da senin mi?
whose_named: "Burada şu adla kayıtlı bir çalışma var: {owner} (kayıtlı parça: {count}). Senin getirdiğin ad: {name}."
whose_nameless: "Burada adı yazılmamış bir çalışma var (kayıtlı parça: {count}). Senin getirdiğin ad: {name}."
whose_choices: "Seninse ikisi birleştirilir. Başkasınınsa onun olarak kalır, sana da ayrı defterler açılır. İki durumda da hiçbir şey kaybolmaz."
mine_button: Evet, benim
not_mine_button: Hayır, başkasının
restore_ready: Çalışman geri geldi.
restored: "Geri yüklenenler: {names}"
kept: "Burada sonradan değiştiği için dokunulmayanlar (dosyadaki hâlleri `my_game/earlier` klasöründe): {names}"
same: "Zaten burada olanlar: {names}"
scores: "Geri yüklenen rekor sayısı: {count}"
dropped: "Bazı kayıtlar anlaşılamadı ve atlandı: {entries}"
after_restore: "Açık bir adım defteri varsa kaydetmeden kapatıp yeniden aç. İlerlemeni görmek için bu sayfanın ilk kod hücresini çalıştır."
not_restored: Bu dosya geri yüklenemiyor. Hiçbir şey değişmedi.
stopped: İşlem tamamlanamadı.
disk: "Klasörüne yazılamadı ({cause}). Hiçbir şey kaybolmadı. Sorun giderilince yeniden dene."
foreign: Bu bir teslim dosyası değil. Teslim dosyalarının adı match3 ile başlar, .json ile biter.
empty: Dosya boş.
damaged: Dosya bozulmuş ya da yarım kalmış.
damaged_at: "Dosya bozulmuş ya da yarım kalmış. Okunamayan satır: {detail}"
no_format: Dosya bozulmuş; format numarası yok ya da tam sayı değil.
newer: Atölyenin daha yeni bir sürümünden geliyor. Okunabilmesi için atölyenin güncellenmesi gerekiyor.
too_big: "Dosya çok büyük; tek dosya için sınır {most} MB."
no_parts: Belgede yazdığın parçalar sıralanır. Önce bir adımı geç, sonra belgeni almaya gel.
certificate_ready: Belgen hazır.
print: İnen dosyayı aç ve yazdır.
certificate_title: Başarı Belgesi
certificate_all: "bu Python atölyesindeki {count} adımın hepsini geçmiş ve çalışan bir oyunun aşağıdaki parçalarını yazmıştır."
certificate_some: "bu Python atölyesindeki {count} adımdan {passed} tanesini geçmiş ve çalışan bir oyunun aşağıdaki parçalarını yazmıştır."
certificate_studied: Bu adımı örnek çözümü inceledikten sonra geçmiştir.
certificate_teacher: Öğretmen
certificate_date: "{date:%d.%m.%Y}"
other_button: Ben başkasıyım
nameless: (henüz adsız)
name_taken: "Bu ad bu bilgisayarın listesinde zaten var: {name}"
tell_apart: O sensen listeden seç. Adaşınsa sınıfın gibi sizi ayıracak bir şey ekle.
own_folder: "{name} için ayrı defterler hazır."
open_own: "Kendi defterlerini aç: {path}"
no_copy: "Klasörüne kopyası yazılamadı ({cause}); bu yüzden inen dosyayı iyi sakla."
joined: "Bu defterlerde iki ayrı yerde çalışmışsın; artık iki hâli de içlerinde: {names}"
notebooks: "Geri yüklenen defter sayısı: {count}"
parts_too_big: "Kayıtlı parçaların toplamı {most} MB sınırını aşıyor; teslim dosyasına sığmıyor. `my_game` klasöründe büyümüş bir dosya var mı, bak."
no_step: Bu defter, kendi yerinde duran bir atölye adımı değil; bu yüzden ona dokunulmadı.
fresh: Temiz defterin hazır.
old_kept: "Eski defterin dosyalarının arasında `{name}` adıyla duruyor. Geçtiğin adımlar geçilmiş olarak kalır."
