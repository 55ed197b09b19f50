format: 1
id: untapped-permanent-does-not-untap-again
title: A permanent that untaps in other players' untap steps does not become untapped if it is not tapped
rules:
  2026-04: ["502.3", "603.2e"]
players:
  - name: Alex
    battlefield: [Seedborn Muse, Mesmeric Orb, {card: Forest, tapped: true}]
  - name: Bianca
steps:
  - advance: {turn: Bianca, step: main-1}
  - expect: {players: {Alex: {graveyard: 1}}, cards: {Forest: {tapped: false}}}
