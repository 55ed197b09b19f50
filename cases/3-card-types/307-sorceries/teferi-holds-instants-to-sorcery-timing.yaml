format: 1
id: teferi-holds-instants-to-sorcery-timing
title: Against Teferi, a player with no sorcery can still cast an instant in their own main phase
rules:
  2008-10: ["212.7e"]
  2026-04: ["307.5"]
players:
  - name: Alex
    battlefield: ["Teferi, Mage of Zhalfir"]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - cast: Shock
    by: Bianca
    targets: [Alex]
    refused: true
  - advance: {turn: Bianca, step: upkeep}
  - cast: Shock
    by: Bianca
    targets: [Alex]
    refused: true
  - advance: main-1
  - cast: Shock
    by: Bianca
    targets: [Alex]
  - resolve: all
  - expect:
      players:
        Alex: {life: 18}
