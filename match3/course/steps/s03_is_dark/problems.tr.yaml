pill_times:
  text: >-
    Bir ilaç {gap} saatte bir içiliyor; ilk dozun saati `hour`. Saatler 0'dan 23'e kadar gider, sonra yine 0 gelir.
    `pill_times(hour, count)` (ilaç saatleri), `count` tane dozun saatini, ardından da `bitti` sözcüğünü aralarında birer boşlukla yan yana yazdırır.
  criteria:
    - "`hour` değerinden başlayarak `count` tane saat yazdırıyor."
    - Her dozda {gap} saat ilerliyor; 23'ten sonra 0'a dönüyor.
    - Hepsini yan yana, `bitti` sözcüğünü de en sonda bir kez yazdırıyor.
  strings: {done: bitti}
is_gym_day:
  text: >-
    Ada {gap} günde bir spora gidiyor: {first}, {second}, {third}, ... numaralı günlerde. `is_gym_day(day)` (spor günü mü) fonksiyonu bu günler
    için `True`, diğerleri için `False` döndürür. Program son günü sorar. Sonra bu fonksiyonu kullanarak 1. günden son güne kadar
    (o gün de dahil) spor günlerini aralarında birer boşlukla yan yana yazdırır.
  criteria:
    - Fonksiyon yalnızca günün {gap} ile bölümünden kalan {first} ise `True` döndürüyor.
    - Bir tam sayı okuyor; 1'den o sayıya kadar (o da dahil) günleri dolaşıyor.
    - Her gün için fonksiyonu çağırıyor, yalnızca spor günlerini yan yana yazdırıyor.
  strings: {last: "Son gün?"}
stripe_colour:
  text: '`stripe_colour(col)` (şerit rengi), {gap}, {second}, {third} diye giden sütunlar için `"siyah"`, aradakiler için `"beyaz"` döndürür.'
  strings: {black: siyah, white: beyaz}
has_lamp:
  text: >-
    Karelere bölünmüş bir tavanda {rows}, ... numaralı satırlarla {cols}, ... numaralı sütunların kesiştiği her hücrede bir lamba var.
    `has_lamp(row, col)` (lamba var mı), lambalı hücreler için `True`, diğerleri için `False` döndürür.
  criteria:
    - Satır numarasının {down} ile tam bölünüp bölünmediğine bakıyor.
    - Sütun numarasının {across} ile tam bölünüp bölünmediğine bakıyor.
    - İki koşul da doğruysa `True`, değilse `False` döndürüyor.
in_threes:
  text: "`in_threes` (üçerli), bir sınıfın kimse açıkta kalmadan üçerli gruplara ayrılıp ayrılamayacağını söyler."
  mistake: "`%` işlemi toplamadan önce yapılır. Parantez olmayınca yalnızca `boys` bölünür."
  exit: 1, 5, 9, 13 diye giden sütunlar boyanacak. Hangi karşılaştırma yalnızca bu sütunlar için `True` verir? Neden?
  exit_answer: "`col % 4 == 1`. Desen 4 sütunda bir tekrarlanır; bu sayıların hepsinde kalan 1'dir."
