### The system’s own dialogs, and the menu bar on macOS.

## Dialogs

filter-boards = Papan dan rekaman
filter-replays = Rekaman
filter-pictures = Gambar
filter-lists = Daftar kata
filter-records = Rekor Lianliankan
running-silent = Lianliankan sudah berjalan, dan tidak menjawab. Tutup, lalu coba lagi.
running-unreachable = Lianliankan sudah berjalan, tetapi ini tidak bisa diteruskan: { $cause }. Buka dari jendela permainan.
crash-report =
    Lianliankan harus berhenti. Rekor yang tersimpan tetap aman.

    { $cause }

    Rinciannya ada di { $log }
webview2-missing =
    Lianliankan memerlukan Microsoft Edge WebView2, bagian gratis dari Windows yang tidak ada di komputer ini.

    Unduh dari Microsoft sekarang? Buka berkas unduhan, lalu jalankan lagi permainannya.

    { $address }

## The menu bar

menu-app = Lianliankan
menu-about = Tentang { $name }
menu-settings = Pengaturan…
menu-services = Layanan
menu-hide = Sembunyikan { $name }
menu-hide-others = Sembunyikan Lainnya
menu-show-all = Tampilkan Semua
menu-quit = Tutup { $name }
menu-game = Permainan
menu-new-game = Main Baru…
menu-open = Buka…
menu-pause = Jeda atau Lanjut
menu-hint = Petunjuk
menu-reshuffle = Acak
menu-copy-code = Salin Kode
menu-records = Rekor
menu-mute = Bisukan atau Bunyikan
menu-edit = Edit
menu-undo = Urungkan
menu-redo = Ulangi
menu-cut = Potong
menu-copy = Salin
menu-paste = Tempel
menu-select-all = Pilih Semua
menu-window = Jendela
menu-minimize = Minimalkan
menu-zoom = Zum
menu-full-screen = Layar Penuh
menu-close = Tutup Jendela
menu-help = Bantuan
menu-how-to-play = Cara Main
