maze_points:
  text: >-
    Program bir labirentten kaç dakikada (`minutes`) çıktığını tam sayı olarak sorar. Başlangıçta {start} puanın (`points`) vardır.
    Süre {fast} {below} {bonus} puan kazanırsın, {slow} dakikadan fazlaysa {penalty} puan kaybedersin. Her durumda
    program `Puan:` yazıp yanına puanını yazdırır.
  criteria:
    - Girdiyi sayıya çeviriyor; süre {fast} {below} {bonus} puan ekliyor.
    - Yalnızca süre {slow} dakikadan fazlaysa {penalty} puan düşüyor.
    - Süre iki sınırın arasında kalsa da puanı tam bir kez yazdırıyor.
  strings: {minutes: "Kaç dakika?", points: "Puan:", under: dakikadan azsa, at_most: dakika ya da daha azsa}
attendance_bonus:
  text: >-
    Program önce notu (`mark`), sonra devamsızlığı (`missed`) tam sayı olarak sorar. Ek puan için iki koşula bakılır: notun en az
    {least} olması; devamsızlığın {days} günden az olması. {needed} Ek puan alınırsa program `Yeni not:` yazıp yanına notun {bonus} fazlasını,
    alınmazsa `Ek puan yok` yazdırır.
  criteria:
    - İki girdiyi de sayıya çeviriyor; karşılaştırmalarda sınırlar doğru.
    - "İki koşulu kurala uygun birleştiriyor. {needed}"
    - "Tek bir satır yazdırıyor: ya notun {bonus} fazlası ya da `Ek puan yok`."
  strings:
    mark: "Not?"
    missed: "Devamsızlık?"
    new: "Yeni not:"
    none: Ek puan yok
    and: İkisi de sağlanmalıdır.
    or: Birinin sağlanması yeter.
nickname_rules:
  text: >-
    Program bir takma ad (`name`) sorar. Ad {least} karakterden kısaysa `Çok kısa`, yeterince uzun ama içinde `{sign}` varsa
    `Geçersiz` yazdırır. İkisi de değilse `Kaydedildi:` yazıp yanına adı yazdırır.
  strings: {name: "Takma ad?", short: Çok kısa, sign: Geçersiz, saved: "Kaydedildi:"}
league_points:
  text: >-
    Okul liginde galibiyet {win}, beraberlik {draw}, yenilgi 0 puan getirir. Program önce {first}, sonra {second} gol sayısını
    sorar. `Puan:` yazıp yanına takımımızın bu maçtan aldığı puanı yazdırır.
  criteria:
    - İki girdiyi de karşılaştırmadan önce sayıya çeviriyor.
    - Galibiyeti, beraberliği ve yenilgiyi ayırıyor; eşitliği soruyorsa `==` kullanıyor.
    - Doğru puanı tek bir satıra yazdırıyor.
  strings: {ask_ours: "Kaç gol attık?", ask_theirs: "Kaç gol yedik?", ours: attığımız, theirs: yediğimiz, points: "Puan:"}
low_battery:
  text: "Program en çok bir uyarı verir: pil (`battery`) 10'un altındaysa `Şarja tak`, değilse ama 30'un altındaysa `Pil azalıyor`. Sonra kalan şarjı yazdırır."
  mistake: İkinci `if` yeni bir karar başlatır; 5 girilince iki uyarı da çıkar. `elif` koşuluna ise yalnızca üstteki koşul yanlışsa bakılır.
  exit: "`if x < 30:` bloğu `A`, ardından gelen `elif x < 10:` bloğu `B` yazdırıyor. `B` yazdıran bir `x` değeri var mı? Neden?"
  exit_answer: Yok. 10'dan küçük her sayı 30'dan da küçüktür; yalnızca ilk doğru koşulun bloğu çalışır.
  strings: {battery: "Pil yüzde kaç?", charge: Şarja tak, low: Pil azalıyor, left: "Kalan:"}
