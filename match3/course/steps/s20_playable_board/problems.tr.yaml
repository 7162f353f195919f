dice_race:
  text: >-
    `dice_race(rolls)` (zar yarışı), listedeki zar atışlarını baştan başlayarak toplar, ama en çok {limit} atış kullanır; liste hep yeterince
    uzundur. Toplam {goal} ya da daha fazla olduğu anda toplamı döndürür. {limit} atış yetmezse `ValueError` fırlatır; hata mesajı serbesttir.
  criteria:
    - İlk atıştan başlayarak en çok {limit} atışı topluyor.
    - Toplam {goal} ya da daha fazla olduğu anda onu döndürüyor.
    - "`ValueError` hatasını ancak bütün denemeler boşa çıkınca fırlatıyor."
  strings: {short: yetmedi}
out_of_hundred:
  text: >-
    `out_of_hundred(marks)` (yüz üzerinden), {top} üzerinden verilmiş notları alır; her birini {factor} ile çarpıp yeni bir liste olarak döndürür.
    Notlardan biri bile negatifse ya da {top} puanı aşıyorsa `ValueError` fırlatır; hata mesajı serbesttir.
  criteria:
    - Her notu iki sınırla da karşılaştırıyor; 0 ve {top} geçerli sayılıyor.
    - Geçersiz notta `raise ValueError` kullanıyor.
    - Notları {factor} ile çarpıp yeni bir listede topluyor, listeyi döngüden sonra döndürüyor.
  strings: {bad: böyle not olmaz}
safe_row:
  text: >-
    `safe_row(gem, length)` (güvenli satır), aynı mücevherden `length` tane içeren bir satır döndürür. İstenen uzunluk {least} sayısından
    küçükse `ValueError` hatası verip durmalıdır.
  strings: {least: en az}
clean_deal:
  text: >-
    `clean_deal(deals)` (temiz dağıtım), dağıtılmış satırların listesini alır; içinde {gem} numaralı mücevher olmayan ilk satırı döndürür.
    En çok {limit} satıra bakar; liste daha kısa da olabilir. Bulamazsa `ValueError` fırlatır; hata mesajı serbesttir.
  criteria:
    - En çok {limit} satıra bakıyor, listenin sonundan ötesini okumuyor.
    - İçinde {gem} numaralı mücevher olmayan ilk satırı hemen döndürüyor.
    - "`ValueError` hatasını döngünün içinde değil, döngüden sonra fırlatıyor."
  strings: {gave_up: bulunamadı}
wait_for_six:
  text: "`wait_for_six` (altıyı bekle), ilk altının kaçıncı atışta geldiğini döndürür. Üç atışta gelmezse hata fırlatır."
  mistake: "`raise` döngünün içinde kalırsa ilk başarısız denemede çalışır. Döngüden sonra, `for` ile aynı hizada durmalı."
  exit: Bir fonksiyon, tek zarla 7 atmayı 50 kez deniyor. Döngüden sonra `raise` yoksa ne döndürür? Hata vermesi neden daha iyidir?
  exit_answer: "`None` döndürür; sorun sonradan, başka bir yerde çıkar. Hata ise programı hemen durdurur ve nedenini söyler."
  strings: {no_six: altı gelmedi}
