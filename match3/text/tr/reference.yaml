title: Tek sayfada Python
about: Atölyede öğrendiğin Python. Sağdaki sayılar, konunun anlatıldığı adımları gösterir; T, temeller demektir.
# Her satır: [adım, kod, anlamı].
sections:
  - title: Değerler
    rows:
      - ["T1", "gem = 3  # yıldız", "değişken ve yorum"]
      - ["T1", "print(gem, \"selam\")", "değerleri yazdırır"]
      - ["T1", "name = input(\"Name? \")", "sorar; karakter dizisi verir"]
      - ["T3", "f\"{name}: {n}\"", "araya değer koyar"]
      - ["T3", "name[1:3]   name.upper()", "dilim; büyük harfle"]
      - ["T2", "9 // 4   9 % 4", "bölüm 2, kalan 1"]
      - [7, "divmod(9, 4)", "ikisi birden: `(2, 1)`"]
      - ["T2", "9 / 4   3 ** 2", "2.25; 9"]
      - [9, "abs(-3)", "3: işareti atar"]
      - ["13, 14", "n += 1   n -= 1", "artırır, azaltır"]
      - ["T2", "int(\"12\")   str(12)", "sayıya, karakter dizisine çevirir"]
      - [8, "x is None", "`x` içinde `None` mı var?"]
  - title: Koşullar
    rows:
      - ["T4", "==  !=  <  <=  >  >=", "`True` ya da `False` verir"]
      - ["T4", "a and b   a or b\nnot a", "ikisi de; en az biri; tersi"]
      - ["T4", "0 <= x < 8", "iki sınırın arasında"]
      - ["T4", "if n > 0:\n    ...\nelif n < 0:\n    ...\nelse:\n    ...", "yalnızca koşulu tutan ilk dal çalışır; `elif` ve `else` yazılmayabilir"]
  - title: Döngüler
    rows:
      - ["T5", "for gem in row:", "her harf ya da eleman için bir tur"]
      - ["T5", "range(3)", "0, 1, 2"]
      - [14, "range(2, -1, -1)", "2, 1, 0"]
      - ["T5", "while gem != 3:", "koşul doğru oldukça"]
      - ["T5", "break", "döngüden çıkar"]
      - [10, "continue", "sonraki tura geçer"]
  - title: Fonksiyonlar ve sınıflar
    rows:
      - ["T6", "def double(n):\n    return n * 2", "`return` sonucu döndürür ve fonksiyonu bitirir"]
      - [13, "def price(n, each=5):", "varsayılan değer"]
      - ["3", "price(2, each=7)", "adıyla verilen argüman"]
      - [22, "class Bag:\n    def __init__(self):\n        self.gems = []", "`Bag()` bir nesne kurar; `self` o nesnedir"]
  - title: Rastgelelik
    rows:
      - ["T7", "import random", "kütüphaneyi getirir"]
      - [4, "rng = random.Random(7)", "aynı tohum, aynı sayılar"]
      - [4, "rng.randrange(6)", "0 ile 5 arasından biri"]
      - [28, "rng.choice(row)", "elemanlardan biri"]
  - title: Listeler
    rows:
      - [1, "row = [4, 0, 2]", "`len(row)` 3 eder"]
      - ["1", "row[0]   row[-1]", "ilk eleman, son eleman"]
      - [1, "[1] + [2]   [0] * 3", "uç uca ekler, tekrarlar"]
      - [2, "board[row][col] = 5", "önce satır, sonra sütun"]
      - [2, "len(board)\nlen(board[0])", "satır ve sütun sayısı"]
      - [2, "row.append(5)", "sona bir eleman ekler"]
      - [26, "row.extend([1, 2])", "birkaç eleman ekler"]
      - [26, "row.pop()", "sonuncuyu çıkarıp verir"]
      - [11, "list(row)", "kopya; `=` kopyalamaz"]
      - ["T3, 25", "row.count(0)", "kaç tane 0 var?"]
      - [25, "[n * 2 for n in row]", "bir listeden yeni liste"]
      - [21, "max(row, key=score)", "`score` sonucu en büyük olan"]
      - [29, "sorted(row,\n       reverse=True)", "büyükten küçüğe yeni liste"]
  - title: Demetler, kümeler, sözlükler
    rows:
      - ["5, 7", "cell = (2, 1)\nrow, col = cell", "demet kurmak ve açmak"]
      - ["10, 12", "set()   {1, 2}", "küme: her şeyden bir tane"]
      - [10, "seen.add(cell)\nseen.update(cells)", "bir ya da birçok şey ekler"]
      - ["T4, 10", "x in seen\nx not in seen", "içinde var mı, yok mu?"]
      - [18, "bag = {\"star\": 2}\nbag[\"star\"] += 1", "sözlük, değeri anahtarıyla bulur"]
  - title: Hatalar ve dosyalar
    rows:
      - [20, "raise ValueError(\"...\")", "hata verip durur"]
      - [23, "try:\n    ...\nexcept ValueError:\n    ...", "o hata çıkarsa `except` bölümünden devam eder"]
      - [23, "with open(path,\n  encoding=\"utf-8\") as f:\n    text = f.read()", "dosyayı okur, sonra kapatır"]
      - [23, "with open(path, \"w\",\n  encoding=\"utf-8\") as f:\n    f.write(text)", "dosyayı boşaltır ve yazar"]
  - title: numpy
    rows:
      - [27, "import numpy as np\na = np.array(board)", "boyutları: `a.shape`"]
      - [27, "a[:, 1:]   a[:, :-1]", "ilk sütun hariç; son sütun hariç"]
      - [27, "(a == 0) & (b == 0)", "hücre hücre “ve”"]
      - [27, "mask |= a == 0", "maskeye “veya” ile katar"]
