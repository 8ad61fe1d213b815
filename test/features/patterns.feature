Feature: Small patterns
  In a picture, * is a live cell and . is a dead one. In a ruled table, X is live and O is dead.

  Scenario: An empty grid stays empty
    Given the game
      """
      +---+---+---+
      | O | O | O |
      | O | O | O |
      | O | O | O |
      +---+---+---+
      """
    When the game takes 1 turn
    Then it looks like
      """
      ...
      ...
      ...
      """

  Scenario: A row of three becomes a column, and then the row again
    Given the game
      """
      +---+---+---+
      | O | O | O |
      | X | X | X |
      | O | O | O |
      +---+---+---+
      """
    When the game takes 1 turn
    Then it looks like
      """
      .*.
      .*.
      .*.
      """
    When the game takes 1 turn
    Then it looks like
      """
      ...
      ***
      ...
      """

  Scenario Outline: The block never changes
    Given the game ".../.**/.**"
    When the game takes <turns> turns
    Then it looks like ".../.**/.**"

    Examples:
      | turns   |
      | 1       |
      | 2       |
      | 1000001 |

  Scenario: The blinker has period two
    Given the game ".../***/..."
    When the game takes 1 turn
    Then it looks like ".*./.*./.*."
    When the game takes 1 turn
    Then it looks like ".../***/..."

  Scenario: Births and deaths happen at once
    The three cells all die, and yet they are the three parents of the cell in the middle.

    Given the game "*.*/.../.*."
    When the game takes 1 turn
    Then it looks like ".../.*./..."
