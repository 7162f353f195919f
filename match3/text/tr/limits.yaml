# Kod neden durduruldu
steps: "Kod, bu işin gerektirdiğinden çok daha fazla tur attı; bu yüzden durduruldu. Her turda döngüyü sonuna yaklaştıran bir şey değişiyor mu?"
time: "Süre dolduğunda kod hâlâ çalışıyordu; bu yüzden durduruldu. Bir döngü varsa, her turda onu sonuna yaklaştıran bir şey değişiyor mu?"
memory: "Kod çok fazla bellek istedi; bilgisayarı yavaşlatmasın diye durduruldu. Durmadan büyüyen bir liste ya da karakter dizisi mi var, yoksa bir boyut çok mu büyük?"
sleep: "Kod `sleep` ile çok uzun süre beklemek istedi; bu yüzden durduruldu. `sleep` saniye sayar. Verdiğin sayı çok mu büyük, yoksa `sleep` bitmeyen bir döngünün içinde mi?"
number: "Kod, bir milyondan fazla basamağı olan bir sayı hesaplamaya çalıştı; bu yüzden durduruldu. Durmadan büyüyen bir sayı mı var, yoksa `*` yerine `**` mı yazdın?"
files: "Kod dosyalara o kadar çok şey yazdı ki diski doldurmasın diye durduruldu. Bitmeyen bir döngünün içinde `write` var mı?"
widgets: "Kod durmadan düğme, tahta gibi yeni öğeler oluşturdu; bu yüzden durduruldu. Bunlar bitmeyen bir döngünün içinde mi oluşturuluyor?"

# Kod hücresinde
stopped: "Atölye bu kod hücresini durdurdu."
line: "Durduğu yer, {line}. kod satırı:"
line_in_function: "Durduğu yer, `{function}` içinde {line}. kod satırı:"
removed: "Belleği boşaltmak için şu değişkenler silindi: {names}"
lift: "Bunu bilerek yapıyorsan kod hücresinin en üstüne şunu yaz ve yeniden çalıştır:"
output_cut: "Bu kod hücresi o kadar çok şey yazdı ya da çizdi ki gerisi gösterilmiyor. Kod çalışmaya devam ediyor. Hepsini görmek için kod hücresinin en üstüne şunu yaz:"

# input() kutusunun yanında
input_label: "Bir cevap yaz ve Enter'a bas: "
input_label_in_function: "{function}, input() ile seni bekliyor. Bir cevap yaz ve Enter'a bas: "
input_in_function: "`{function}`, {line}. kod satırındaki `input()` ile seni bekliyor. Aşağıdaki kutuya cevabını yaz ve Enter'a bas; o zamana kadar başka kod hücresi çalışmaz. Vazgeçmek için defterin üstündeki kare biçimli durdurma düğmesine bas."
