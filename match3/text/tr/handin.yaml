name: "Adın:"
name_hint: adın ve soyadın
hand_in_button: Teslim dosyamı hazırla
restore_button: Teslim dosyasından geri yükle
certificate_button: Belgemi hazırla
without_buttons: "Bu hücreyi JupyterLab'de çalıştırınca şu düğme çıkar: {button}"
no_name: Önce adını yaz, sonra düğmeye yeniden bas.
hand_in_ready: Teslim dosyan hazır.
holds: "İçinde adın ({name}), ilerlemen ve kayıtlı kodların var (parça sayısı: {count})."
carry: "Aşağıdaki İndir düğmesine bas. Dosya bu bilgisayarın İndirilenler klasörüne iner; oradan USB belleğine kopyala ya da öğretmenine gönder."
where: "Bir kopyası şurada duruyor: `{path}`"
link_only: "Klasörüne kopyası yazılamadı ({cause}); bu yüzden dosyayı şimdi indir."
download: İndir
whose: Bu klasördeki çalışma senin mi?
whose_named: "Buradaki çalışma şu adla kayıtlı: {owner} (kayıtlı parça: {count}). Senin getirdiğin ad: {name}."
whose_nameless: "Burada adı yazılmamış bir çalışma var (kayıtlı parça: {count}). Senin getirdiğin ad: {name}."
whose_choices: "Seninse yerinde kalır ve senin çalışman sayılır. Başkasınınsa onun için bir teslim dosyasına konur, sen de temiz bir klasörle başlarsın. İki durumda da hiçbir şey kaybolmaz."
mine_button: Evet, benim
not_mine_button: Hayır, başkasının
put_aside: "Arkadaşının çalışması şu dosyada saklandı: `{path}`. Geri yükleme düğmesiyle geri alabilir. Bugün burada geçtiğin bir adım varsa kontrolünü yeniden çalıştır."
restore_ready: Çalışman geri geldi.
restored: "Geri yüklenenler: {names}"
kept: "Bu bilgisayarda daha yenisi olduğu için dokunulmayanlar: {names}"
same: "Zaten burada olanlar: {names}"
scores: "Geri yüklenen rekor sayısı: {count}"
dropped: "Bazı kayıtlar anlaşılamadı ve atlandı: {entries}"
after_restore: "İlerlemeni görmek için bu sayfanın ilk kod hücresini yeniden çalıştır. Kodların `my_game` klasöründe, oyun da onları kullanıyor; defterlerin içi değişmedi."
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
print: Aşağıdaki İndir düğmesine bas, dosyayı aç ve yazdır.
certificate_title: Başarı Belgesi
certificate_all: "bu Python atölyesindeki {count} adımın hepsini geçmiş ve çalışan bir oyunun aşağıdaki parçalarını yazmıştır."
certificate_some: "bu Python atölyesindeki {count} adımdan {passed} tanesini geçmiş ve çalışan bir oyunun aşağıdaki parçalarını yazmıştır."
certificate_studied: Bu adımı örnek çözümü inceledikten sonra geçmiştir.
certificate_teacher: Öğretmen
certificate_date: "{date:%d.%m.%Y}"
