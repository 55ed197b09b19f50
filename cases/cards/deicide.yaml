format: 1
name: Deicide
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
text: |-
  Exile target enchantment. If the exiled card is a God card, search its controller's graveyard, hand, and library for any number of cards with the same name as that card and exile them. Then that player shuffles.
