"""The command line and the settings file."""
import subprocess

from harness import ROOT, ProgramTest


class SettingsTest(ProgramTest):
    def refusal(self, text):
        return self.run_program("config", "--config", self.write("my.ini", text), status=2).stderr

    def test_the_sample_file_gives_every_setting_its_default(self):
        sample = ROOT / "config/rookery.ini"
        defaults = self.ask("config")
        self.assertEqual(self.ask("config", "--config", sample), defaults)
        listing = self.run_program("config", "--config", sample).stdout
        self.assertEqual(listing.count("rookery.ini:"), sum(map(len, defaults.values())))

    def test_a_flag_outranks_the_file_wherever_it_stands(self):
        self.write(self.settings_file, "[ai]\ndifficulty = easy\nthreads = 3\n")
        ai = self.ask("config", "--difficulty=hard")["ai"]
        self.assertEqual((ai["difficulty"], ai["threads"]), ("hard", 3))

    def test_a_mistake_names_its_line_and_its_cause(self):
        for text, words in {
            "[ai]\n\nthreads = many\n": ["my.ini:3", "many", "1 to 256"],
            "[ui]\nshow_moves = maybe\n": ["my.ini:2", "maybe", "true, false"],
            "[game]\nvariant = draughts\n": ["my.ini:2", "draughts", "chess960"],
            "[game]\ndifficulty = easy\n": ["my.ini:2", "ai.difficulty"],
            "[game]\ncolour = white\ncolor = black\n": ["my.ini:3", "line 2"],
            "[game\n": ["my.ini:1"],
            "[game]\njust words\n": ["my.ini:2"],
            "[ai]\npersonality = missing.lua\n": ["my.ini:2", "missing.lua"],
        }.items():
            with self.subTest(text):
                message = self.refusal(text)
                for word in words:
                    self.assertIn(word, message)

    def test_a_file_reads_the_same_however_it_was_saved(self):
        clean = "; 나의 설정\n[persistence]\nprofile = 민지\npath = ~/체스/games.db\n"
        expected = self.ask("config", "--config", self.write("my.ini", clean))
        self.assertEqual(expected["persistence"]["path"], str(self.home / "체스/games.db"))
        for encoding in "utf-8-sig", "utf-16", "utf-32":
            for line_end in "\r\n", "\r":
                with self.subTest(encoding=encoding, line_end=line_end):
                    saved = self.write("my.ini", clean.replace("\n", line_end).encode(encoding))
                    self.assertEqual(self.ask("config", "--config", saved), expected)

    def test_comments_need_no_decoding_but_values_do(self):
        for word, encoding in ("설정", "cp949"), ("Größe", "latin-1"):
            text = f"; {word}\n[ai]\ndifficulty = easy ; {word}\n"
            saved = self.write("my.ini", text.encode(encoding))
            self.assertEqual(self.ask("config", "--config", saved)["ai"]["difficulty"], "easy")
            script = self.write("mine.lua", f"-- {word}\nreturn {{ name = 'A' }}".encode(encoding))
            best = self.ask("best", "--personality", script, "--difficulty", "beginner")
            self.assertIn("uci", best)
            saved = self.write("my.ini", f"[persistence]\nprofile = {word}\n".encode(encoding))
            self.assertIn("my.ini:2: This line is not UTF-8",
                          self.run_program("config", "--config", saved, status=2).stderr)

    def test_spaces_from_a_web_page_are_spaces(self):
        saved = self.write("my.ini", "[ai]\n\u00a0difficulty\u00a0=\u3000easy\u00a0\n")
        self.assertEqual(self.ask("config", "--config", saved)["ai"]["difficulty"], "easy")

    def test_a_script_is_decoded_like_the_settings(self):
        script = "return { name = 'A', choose = function() error('생각 중') end }"
        for encoding in "utf-16", "utf-8-sig":
            saved = self.write("mine.lua", script.encode(encoding))
            self.assertIn("생각 중", self.ask("best", "--personality", saved, status=1)["detail"])

    def test_a_folder_is_no_settings_file(self):
        self.assertIn(str(self.home), self.run_program("--config", self.home, status=2).stderr)

    def test_the_token_is_never_shown(self):
        for flags in ([], ["--json"]):
            shown = self.run_program("config", "--set", "http.token=sesame", *flags).stdout
            self.assertIn("token", shown)
            self.assertNotIn("sesame", shown)


class CommandLineTest(ProgramTest):
    def test_wrong_usage_is_explained(self):
        for args, word in [(["--dificulty", "easy"], "--difficulty"), (["stat"], "stats"),
                           (["--seed"], "--seed"), (["--seed", "x"], '"x"'), (["perft"], "depth"),
                           (["stats", "now"], "now"), (["--new=yes"], "--new"),
                           (["--set", "threads"], "SECTION.KEY"), (["--white", "grand"], "easy"),
                           (["--resume", "a", "--new"], "--new")]:
            with self.subTest(args):
                self.assertIn(word, self.run_program(*args, status=2).stderr)
        self.assertEqual(self.ask("--nonsense", status=2)["code"], "bad_usage")

    def test_an_abbreviation_is_refused(self):
        for args, meant in [(["--diff", "easy"], "--difficulty"), (["--diff"], "--difficulty"),
                            (["--ne=1"], "--new"), (["--pe=x"], "--personality"),
                            (["--col", "black"], "--colour"), (["games", "--lim=1"], "--limit")]:
            with self.subTest(args):
                self.assertIn(f"Did you mean {meant}?", self.run_program(*args, status=2).stderr)

    def test_options_stand_anywhere(self):
        usual = self.ask("show", "--variant", "ultima", "e2e5", "a7a6")["fen"]
        self.env["POSIXLY_CORRECT"] = "1"
        for args in ("--variant=ultima show e2e5 a7a6", "show e2e5 --variant ultima a7a6",
                     "show e2e5 a7a6 --color=black --variant ultima",
                     "--variant ultima --color white -- show e2e5 a7a6"):
            with self.subTest(args):
                self.assertEqual(self.ask(*args.split())["fen"], usual)
        self.assertIn("perft DEPTH", self.run_program("perft", "-h").stdout)

    def test_a_dash_does_not_always_begin_an_option(self):
        self.assertIn('"-3"', self.run_program("perft", "-3", status=2).stderr)
        self.assertIn('"--new"', self.run_program("perft", "--", "--new", status=2).stderr)
        self.assertIn('"--new"', self.run_program("--seed", "--new", status=2).stderr)
        counted = self.run_program("perft", "--fen", "-", "1", typed="k7/8/8/8/8/8/8/K7 w - - 0 1")
        self.assertIn("3", counted.stdout.split())

    def test_a_region_selects_its_catalog_or_else_that_of_its_language(self):
        for code, texts in [("pt", {"Commands:": "Comandos de Lisboa:", "Options:": "Escolhas:"}),
                            ("pt_BR", {"Commands:": "Comandos do Recife:"})]:
            source = self.write(f"extra/locale/{code}/rookery.po", "".join(
                f'msgid "{english}"\nmsgstr "{text}"\n' for english, text in texts.items()))
            subprocess.run(["msgfmt", "-o", source.with_suffix(".mo"), source], check=True)
        self.write(self.settings_file, f"[plugins]\npath = {self.home}/extra\n")
        for tag, city, code in [("pt_BR", "Recife", "pt_BR"), ("pt-br", "Recife", "pt_BR"),
                                ("pt_BR.UTF-8", "Recife", "pt_BR"), ("pt_PT", "Lisboa", "pt")]:
            with self.subTest(tag):
                self.env["LANG"] = "C"
                text = self.run_program("--language", tag, "--help").stdout
                self.assertIn(city, text)
                self.assertIn("Escolhas:", text)
                self.assertRegex(self.run_program("--language", tag, "config").stdout,
                                 f"ui.language +{code} ")
                self.env["LANG"] = tag
                self.assertEqual(self.run_program("--help").stdout, text)
        self.assertIn("pt_BR", self.run_program("--language", "fi_FI", "config", status=2).stderr)

    def test_an_option_that_a_command_would_ignore_is_refused(self):
        for args, word in [(["match", "easy", "easy", "--pgn", "games.pgn"], "--pgn"),
                           (["--resume", "a", "games"], "--resume"),
                           (["learn", "--fen", "a"], "--fen"),
                           (["best", "--white", "hard"], "--white"),
                           (["plugins", "--games", "1"], "--verify")]:
            with self.subTest(args):
                self.assertIn(word, self.run_program(*args, status=2).stderr)

    def test_help_fits_a_terminal_even_with_broken_settings(self):
        self.write(self.settings_file, "[")
        text = self.run_program("--help").stdout
        self.assertIn("perft DEPTH", text)
        self.assertLessEqual(max(map(len, text.splitlines())), 80)
        self.assertIn("--delete ID", self.run_program("games", "--help").stdout)

    def test_korean_follows_the_environment_with_no_locale_installed(self):
        self.env["LANG"] = "ko_KR.UTF-8"
        self.assertIn("나이트", self.ask("show", "g1g3", status=1)["detail"])
        self.assertIn("knight", self.ask("show", "g1g3", "--language", "en", status=1)["detail"])

    def test_every_kind_of_plugin_is_listed(self):
        found = {(row["kind"], row["name"]) for row in self.ask("plugins")}
        self.assertLessEqual({("rules", "chess"), ("search", "generic"), ("store", "sqlite"),
                              ("frontend", "cli")}, found)
