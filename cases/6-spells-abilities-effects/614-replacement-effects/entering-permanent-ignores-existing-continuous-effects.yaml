format: 1
id: entering-permanent-ignores-existing-continuous-effects
title: Under Blood Moon, Godless Shrine enters untapped and asks for no life
rules:
  2026-04: ["614.12", "305.7"]
source: https://github.com/magefree/mage/issues/6488
notes: >-
  Reported for XMage, which went by the land's printed text. On the battlefield the Shrine would be
  a Mountain with no other ability.
players:
  - name: Alex
    hand: [Godless Shrine]
  - name: Bianca
    battlefield: [Blood Moon]
steps:
  - play: Godless Shrine
    by: Alex
    shows: ["614.12"]
  - expect:
      players:
        Alex: {life: 20}
      cards:
        Godless Shrine: {zone: battlefield, tapped: false}
    shows: ["614.12"]
  - tap_for_mana: Godless Shrine
    by: Alex
    mana: W
    refused: true
    shows: ["305.7"]
  - tap_for_mana: Godless Shrine
    by: Alex
    mana: B
    refused: true
    shows: ["305.7"]
  - tap_for_mana: Godless Shrine
    by: Alex
    mana: R
    shows: ["305.7"]
  - expect:
      players:
        Alex: {mana: R}
