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
