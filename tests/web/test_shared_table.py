"""One table on several screens, in real browsers."""

import re

from playwright.sync_api import expect

from tests.web.screen import PROJECTOR


def test_friends_join_play_lose_the_network_and_catch_up(screen):
    host, bo, cy = screen(size=PROJECTOR), screen(language="ru"), screen()
    host.page.goto("/games/thousand")
    host.page.locator("[name=player]").first.fill("Ann")
    host.tap("[value=real]")
    host.tap("#invite")
    code = host.text("#code")

    bo.page.goto("/")
    bo.tap("#join")
    bo.page.fill("[name=code]", f" {code.lower()}")
    bo.check("join-code")
    bo.tap("#go")
    bo.page.fill("#name", "Боря")
    bo.check("join-name")
    bo.tap("#sit")
    host.tap("#change-0 summary")
    host.page.fill("#name-0", "Anna")
    cy.page.goto(host.page.locator("#link").get_attribute("href"))
    cy.page.fill("#name", "<b>Cy")
    cy.tap("#watch")
    expect(host.page.locator(".seats")).to_contain_text("<b>Cy")
    host.check("lobby-host")
    bo.check("lobby-guest")
    host.tap("#rename-0")
    host.tap("#start")

    expect(bo.page.locator("#burn")).to_be_disabled()
    expect(cy.page.locator(".who")).to_have_text(
        re.compile("You are watching"), use_inner_text=True
    )
    assert not bo.page.locator("#undo").is_visible()
    bo.check("shared-waiting")
    host.page.fill("#total", "85")
    host.tap("#write")
    expect(bo.page.locator("#burn")).to_be_enabled()
    assert bo.text(".who") == "Вы — Боря. Ваш ход!"

    cy.context.set_offline(True)
    expect(cy.page.locator("#notice")).to_contain_text("catch up by itself", timeout=20_000)
    bo.tap("#burn")
    expect(host.page.locator("#burn")).to_be_enabled()
    host.page.fill("#total", "60")
    host.tap("#write")
    cy.context.set_offline(False)
    expect(cy.page.locator(".player .score").first).to_have_text("145", timeout=20_000)
    expect(cy.page.locator("#notice")).to_be_empty()

    bo.page.reload()
    bo.tap("#burn")
    host.page.goto(f"{host.page.url}/seats")
    host.check("seats")
    host.tap("button[aria-label='Send <b>Cy away']")
    expect(cy.page.locator("main")).to_contain_text("no such game", timeout=20_000)
    host.tap("#back")
    for total in ("735", None, "120"):
        if total:
            expect(host.page.locator("#burn")).to_be_enabled()
            host.page.fill("#total", total)
            host.tap("#write")
        else:
            bo.tap("#burn")
    expect(bo.page.locator("#status")).to_contain_text("Anna")
    expect(bo.page.locator("#table[data-over]")).to_be_visible()
    host.tap("#rematch")
    expect(bo.page).to_have_url(host.page.url)
    expect(bo.page.locator("#burn")).to_be_enabled()


def test_a_game_is_set_up_and_played_against_the_computer(screen):
    table = screen(language="ru")
    table.page.goto("/games/roll-to-25")
    table.page.locator("[name=strength]").last.select_option("best")
    table.check("setup-computer")
    table.tap("#start")
    assert table.game.players == ("Игрок 1", "Робот")
    while not table.over:
        table.page.wait_for_selector("#table:is([data-over], :not([data-watching]))")
        if not table.over:
            table.tap("#table :is(.tray, .actions) button:enabled[name=move]")
    table.check("against-computer")
    assert table.game.winners
