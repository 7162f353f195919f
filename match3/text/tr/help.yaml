hint: "`{name}` için ipucu {number} / {count}"
no_more: "İpuçları bu kadar. İşte hepsi bir arada."
next_rungs: "Bundan sonra `step.puzzle()` çözümün satırlarını sıraya dizmen için verir, `step.solution()` ise çözümü açıklar."
solution: "Örnek bir çözüm, satır satır"
after_solution: "Oku, sonra bakmadan kendi kod hücrene yaz. En iyi böyle akılda kalır."
held: "Çözüm, bu adımı geçtiğinde açılacak"
held_why: "Öğretmenin atölyeyi böyle ayarlamış. İpuçlarını ve karışık satırları dilediğin gibi kullanabilirsin."
hint_button: İpucu ver
solution_button: Çözümü göster
without_buttons: "Yardım: step.hint(), step.puzzle(), step.solution()"
next_hint_button: Bir ipucu daha
no_hint_button: İpuçları bitti
puzzle_button: Satırları karışık ver
hide_puzzle_button: Satırları gizle
hide_solution_button: Çözümü gizle

# Karışık satırlar
puzzle: "`{name}` için karışık kod satırları"
as_text: "Çözümün kod satırları karışık duruyor. Onları doğru sırayla kendi kod hücrene yaz, girintilerini de ayarla."
how: "Satırların hepsi gerekli. Bir satırı yerleştirmek için yukarı aşağı, girintisini ayarlamak için sağa sola sürükle; düğmelerini de kullanabilirsin."
how_keys: "Klavyeyle: yukarı ve aşağı ok satırı seçer, Shift ile birlikte basarsan taşır; sağ ve sol ok girintiyi ayarlar."
up: Yukarı taşı
down: Aşağı taşı
left: Girintiyi azalt
right: Girintiyi artır
position: "{text}. Kod satırı {number} / {count}, girinti {depth}."
try_button: Bu dizilişi dene
trying: Çalıştırılıyor...
not_yet: Henüz olmadı
unreadable: "Python, {line}. kod satırını bu hâliyle okuyamıyor:"
right_so_far: "Yeşille işaretli kısım olduğu gibi kalabilir. Sırada hangi satır var, girintisi ne kadar?"
start_with: "Hepsine adını veren `def` ya da `class` satırıyla başla. O en üstte, girintisiz durur."
solved: "Bu diziliş çalışıyor"
type_it: "Henüz hiçbir şey kaydedilmedi. Şimdi bunu kendi kod hücrene yaz, çalıştır, sonra kontrolü çalıştır; o zaman senin olur."
