last_finalist:
  text: >-
    `results` listesinde yarışmacıların {best}. Finalist sayısı, yarışmacı sayısının {part} ile bölümünün tam kısmıdır; finale en iyiler kalır.
    `last_finalist(results)` (son finalist), finale kalanların en kötü sonucunu döndürür. Finale kimse kalmıyorsa `None` döndürür.
  criteria:
    - Sonuçları sıralıyor, saymaya en iyisinden başlıyor.
    - Finalist sayısını `// {part}` ile buluyor, sıfırsa `None` döndürüyor.
    - İndeksi şaşırmadan son finalistin sonucunu döndürüyor.
  strings: {times: "süreleri var; süresi kısa olan daha iyi", points: "puanları var; puanı yüksek olan daha iyi"}
mean_pull:
  text: >-
    `amounts` listesinde en az üç arkadaşın harçlıkları karışık olarak yazıyor. `mean_pull(amounts)` (ortalamanın kayması) bir demet döndürür:
    önce bütün harçlıkların ortalaması, sonra {dropped} çıkarılınca kalanların ortalaması.
  criteria:
    - Liste nasıl dizilmiş olursa olsun {dropped} dışarıda kalıyor.
    - Her toplamı `/` ile kendi eleman sayısına bölüyor.
    - İki ortalamayı, bütün harçlıklarınki önde olacak biçimde döndürüyor.
  strings:
    highest_1: en yüksek harçlık
    highest_2: en yüksek iki harçlık
    lowest_1: en düşük harçlık
    lowest_2: en düşük iki harçlık
hit_rate:
  text: "`hit_rate({good}, {bad})` (başarı oranı), {share} oranını döndürür."
  strings:
    hits: isabetlerin (hits) bütün atışlara
    goals: gollerin (goals) bütün şutlara
    wins: kazanılan oyunların (wins) bütün oyunlara
    right: doğru cevapların (right) bütün cevaplara
next_target:
  text: >-
    Botun bir bölümde aldığı puanlar `scores` listesinde. Hedefe (`target`) ulaşan oyun kazanılmış sayılır. `next_target(scores, target)`
    (yeni hedef), kazanma oranı {rate} değerinden büyükse hedefin {change} fazlasını, değilse hedefin kendisini döndürür.
  criteria:
    - Hedefe ulaşan oyunları, hedefe eşit olanlarla birlikte sayıyor.
    - Kazanma oranını hesaplayıp {rate} değerinden büyük mü diye bakıyor.
    - Duruma göre artırılmış hedefi ya da eski hedefi döndürüyor.
win_rates:
  text: "`win_rates` (kazanma oranları), her puanı hedef olarak dener ve kazanma oranını yazdırır. Puanların hepsi farklı."
  mistake: Kazanılan oyunlar, puanı en yüksek olanlardır. Saymaya en düşükten başlanınca en kolay hedef en zoru gibi görünür.
  exit: Beş oyunun puanları 10, 20, 30, 40 ve 400. Hedef olarak ortalama seçilirse kazanma oranı kaç olur? Neden yarıdan bu kadar az?
  exit_answer: 0.2 olur. Tek bir şanslı oyun ortalamayı 100'e çıkarır; öteki oyunların hiçbiri buna ulaşamaz.
