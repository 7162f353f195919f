title: "Adım {number}: {title}"
where: "*Atölye:* Candy Crush Tarzı Üçlü Eşleştirme · adım {number} / {count} · yaklaşık {minutes} dakika"
skills: "*Beceriler:* {skills}"
run_first: "Aşağıdaki kod hücresine tıkla ve **Shift+Enter** tuşlarına ya da sayfanın üstündeki ▶ düğmesine bas. Bu defteri her açışında önce bunu yap, sonra öteki hücreleri sırayla çalıştır: tahtalar ve düğmeler ancak kendi hücreleri çalışınca canlanır."
new_words: Yeni sözcükler
previous: "Önceki: {title}"
overview: Bütün adımlar
next: "Sonraki: {title}"
contents: Adımlar
progress: "Geçtiğin adımlar: {passed} / {count}"
passed: geçtin
started: başladın
new: başlamadın
used_hints: "ipucu: {count}"
used_puzzle: karışık satırlar
used_solution: çözümü okudun
whose: "Bu çalışmanın sahibi: {name}"
other_pupils: "Sen değil misin? Burada çalışan başkaları:"
go_on: buradan devam et
other_version: "**Bu kodun, teslim dosyandan gelen öteki hâli.** Çalıştırılmaz. Gereken kısmı bir kod hücresine kopyala, sonra bu notu sil."
basics: Temeller
basics_title: "Temeller {number}: {title}"
basics_where: "*Atölye:* Candy Crush Tarzı Üçlü Eşleştirme · temeller {number} / {count} · yaklaşık {minutes} dakika"
own_game: Kendi oyunum
review: Tekrar
supplied: "Hazır kod: çalıştırman yeter, her satırını anlaman gerekmiyor."
solved: "sorular: {solved} / {count}"
ideas_firm: "Pekişenler: {ideas}"
ideas_shaky: "Tekrar edilecekler: {ideas}"
