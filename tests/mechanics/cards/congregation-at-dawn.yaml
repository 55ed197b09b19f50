format: 1
name: Congregation at Dawn
mana_cost: "{G}{G}{W}"
colors: [white, green]
types: [Instant]
text: |-
  Search your library for up to three creature cards, reveal them, then shuffle and put those cards on top in any order.
