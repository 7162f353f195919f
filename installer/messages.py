"""What the installer says. The library's texts cannot be read yet, so both languages are shown."""

import errno
import re
import sys
from collections.abc import Callable

MESSAGES = {
    "setup": (
        "Atölye kuruluyor. Bu iş bir kez yapılır ve birkaç dakika sürebilir.",
        "Setting up the workshop. This is done once and can take a few minutes.",
    ),
    "busy": (
        "Kurulum başka bir pencerede sürüyor. Bitince yeniden dene.",
        "The workshop is being set up in another window. Try again when it has finished.",
    ),
    "stopped": (
        "Durduruldu. Sürdürmek için aynı komutu yeniden çalıştır.",
        "Stopped. Run the same command again to carry on.",
    ),
    "network": (
        "Paketler indirilemedi. İnternet bağlantını kontrol edip yeniden dene. İnternetsiz kurulum: "
        "docs/install.tr.md",
        "The packages could not be downloaded. Check your internet connection and try again. To install "
        "without internet, see docs/install.md",
    ),
    "certificate": (
        "Ağın gösterdiği güvenlik sertifikasını bu bilgisayar tanımıyor. Okul ağındaysan bilişim "
        "sorumlusundan okulun kök sertifikasını kurmasını iste. Başka yollar: docs/install.tr.md",
        "This computer does not trust the security certificate that the network shows. At school, ask "
        "whoever runs the network to install its root certificate. Other ways: docs/install.md",
    ),
    "clock": (
        "Ağın güvenlik sertifikası bu bilgisayarın tarihinde geçerli değil. Tarih yanlışsa düzeltip "
        "yeniden dene.",
        "The network's security certificate is not valid on this computer's date. If the date is wrong, "
        "correct it and try again.",
    ),
    "proxy": (
        "Ağın vekil sunucusundan (proxy) geçilemedi. Ne yapabileceğin şurada: docs/install.tr.md",
        "The download did not get through the network's proxy. For what to do, see docs/install.md",
    ),
    "not_listed": (
        "Paket deposu şu paketin hiçbir dosyasını göstermedi: {}. Ağın filtresi depoyu engelliyor olabilir. "
        "Başka bir ağda dene ya da internetsiz kur: docs/install.tr.md",
        "The package index showed no file at all for {}. The network's filter may be blocking it. Try "
        "another network, or install without internet: docs/install.md",
    ),
    "no_wheel": (
        "Şu sisteme uygun olmayan bir paket var: {}",
        "A package could not be found for this system: {}",
    ),
    "other_versions": (
        "Şu paketlerin denediğimiz sürümü bu Python'a uymuyor; uyan en yeni sürümleri aranıyor: {}",
        "Our tested versions of these do not fit this Python, so the newest that do are looked for: {}",
    ),
    "use_python": (
        "Bazı paketler bu Python ({}) için yok. Bilgisayardaki öteki Python'u kullan:\n    {}",
        "Some packages do not exist for this Python ({}). Use the other one on this computer:\n    {}",
    ),
    "get_python": (
        "Bazı paketler bu Python ({0}) için yok. https://www.python.org/downloads/ adresinden Python {1} "
        "kur, sonra şunu çalıştır:\n    python{1} {2}",
        "Some packages do not exist for this Python ({0}). Install Python {1} from "
        "https://www.python.org/downloads/ and run:\n    python{1} {2}",
    ),
    "get_x64_python": (
        "Bazı paketler bu Python ({0}) için yok. Python'un x64 sürümü gerekiyor; o, ARM işlemcili Windows "
        "11'de de çalışır:\n    py install {1}-64\n    py -{1}-64 {2}\n"
        "İlk komut çalışmazsa: docs/install.tr.md",
        "Some packages do not exist for this Python ({0}). You need the x64 one, which runs on Windows 11 "
        "for ARM too:\n    py install {1}-64\n    py -{1}-64 {2}\n"
        "If the first command does not work: docs/install.md",
    ),
    "unsupported": (
        "Bazı paketler bu bilgisayar ({}) için bulunamadı. Desteklenen sistemler: docs/install.tr.md",
        "Some packages could not be found for this computer ({}). For the systems that work, see "
        "docs/install.md",
    ),
    "read_only": (
        "Buraya yazılamıyor: {}\nAtölye açıksa kapat; değilse klasörünü Belgeler gibi bir yere kopyala.",
        "Cannot write here: {}\nIf the workshop is open, close it; if not, copy its folder somewhere like "
        "Documents.",
    ),
    "disk_full": (
        "Diskte yer kalmadı. 1 GB kadar yer açıp yeniden dene.",
        "The disk is full. Free about 1 GB and try again.",
    ),
    "long_path": (
        "Klasörün yolu Windows için çok uzun. Klasörü C:\\match3 gibi kısa bir yere taşı.",
        "This folder's path is too long for Windows. Move it somewhere short, like C:\\match3.",
    ),
    "no_venv": (
        "Bu Python'da venv eksik. Debian, Ubuntu ve Pardus'ta şöyle kurulur: sudo apt install python3-venv",
        "This Python has no venv. On Debian, Ubuntu and Pardus, get it with: sudo apt install python3-venv",
    ),
    "failed": (
        "Kurulum tamamlanamadı. Aynı komutu yeniden deneyebilirsin. Ayrıntılar: {}",
        "The set-up did not finish. You can try the same command again. Details: {}",
    ),
    "missing": (
        "Bu kopyada bir dosya eksik: {}\nAtölyenin tamamını indir; ZIP dosyasıysa önce klasöre çıkar.",
        "This copy lacks a file: {}\nDownload the whole workshop; if it is a ZIP file, extract it first.",
    ),
    "misfit": (
        "Bu klasördeki paketler bu bilgisayara uymuyor. Bilgisayar: {}. Paketler: {}.\n"
        "Uygun bir Python kur ya da öğretmeninden bu bilgisayar için yeni bir kopya iste.",
        "The packages in this folder do not fit this computer. Computer: {}. Packages: {}.\n"
        "Install a Python that fits, or ask your teacher for a copy made for this computer.",
    ),
    "damaged": (
        "Bu klasördeki paketler eksik ya da bozuk: {}\nAtölye klasörünü yeniden kopyala.",
        "The packages in this folder are incomplete or damaged: {}\nCopy the workshop's folder again.",
    ),
    "occupied": (
        "Burası kullanılamaz: {}\nBoş ya da yeni bir klasör seç.",
        "This place cannot be used: {}\nChoose an empty or new folder.",
    ),
    "incomplete": ("Paketler tamamlanamadı. Eksikler: {}", "The packages are not complete. Missing: {}"),
    "bundled": (
        "Hazır: {}\nKlasörü her bilgisayara kopyala ve içinde şunu çalıştır: python3 run.py "
        "(Windows: py run.py ya da python run.py)\nPython'un kendisi klasörde yok: docs/install.tr.md",
        "Ready: {}\nCopy the folder to each computer and run this in it: python3 run.py "
        "(Windows: py run.py or python run.py)\nPython itself is not in the folder: docs/install.md",
    ),
}


class Problem(Exception):
    """A reason to stop: a key of MESSAGES, then the values for its gaps."""

    output = ""  # of the program that failed


def say(key: str, *values: object) -> None:
    """Print a message in both languages, in plain letters where the console has no Turkish ones."""
    text = "\n".join(message.format(*values) for message in MESSAGES[key])
    encoding = sys.stderr.encoding or "ascii"
    for letter, plain in zip("çğıöşüÇĞİÖŞÜ", "cgiosuCGIOSU", strict=True):
        if not letter.encode(encoding, "ignore"):
            text = text.replace(letter, plain)
    print(text.encode(encoding, "replace").decode(encoding), file=sys.stderr, flush=True)


def explained(job: Callable[[], int]) -> int:
    """Do a job, and turn what can go wrong into a message and an exit status."""
    try:
        return job()
    except Problem as problem:
        for line in re.findall(r"^(?:ERROR|Error).*", problem.output, re.MULTILINE)[-2:]:
            print(" ", line[:200].encode("ascii", "replace").decode(), file=sys.stderr)
        say(*problem.args)
    except KeyboardInterrupt:
        print(file=sys.stderr)
        say("stopped")
        return 130
    except OSError as error:
        if error.errno == errno.ENOSPC:
            say("disk_full")
        elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            say("read_only", error.filename)
        else:
            say("failed", error)
    return 1
