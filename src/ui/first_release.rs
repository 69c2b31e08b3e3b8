//! Which actions shared a screen in the first release. A config file does not say how old it is,
//! so these are the only clashes that its writer is sure to have known of. The list never changes.

/// The names of each screen's actions. A screen is left out if another had all of its actions.
const SCREENS: [&str; 16] = [
    "up down choose scores rename new_game daily exit help",
    "left right card1 card2 card3 card4 engage barehanded skip hint undo redo pause exit help",
    "up down choose new_game again review replay undo daily scores exit help",
    "choose copy exit help",
    "up down choose review page_up page_down first last exit help",
    "left right take_over export review first last page_up page_down exit help",
    "up down choose take_over winning_line left right page_up page_down exit help",
    "up down choose left right reset page_up page_down exit help",
    "confirm engage barehanded exit cancel",
    "choose expedition.train expedition.add expedition.remove left right up down page_up \
     page_down exit help",
    "left up down right expedition.take_coin expedition.take_crystal expedition.deck \
     expedition.leave undo redo pause exit help",
    "up down choose expedition.deck undo redo pause exit help",
    "left right choose expedition.end_turn expedition.deck undo redo pause exit help",
    "left right duel.left_lane duel.centre_lane duel.right_lane up down choose hint duel.lists \
     undo redo pause exit help",
    "crawl.west crawl.north crawl.south crawl.east crawl.explore crawl.descend crawl.ascend \
     crawl.take crawl.pack crawl.look crawl.scent crawl.wait crawl.in_view crawl.messages undo \
     redo pause exit help",
    "crawl.west crawl.north crawl.south crawl.east crawl.look crawl.travel exit",
];

pub fn existed(action: &str) -> bool {
    SCREENS.iter().any(|screen| has(screen, action))
}

pub fn met(first: &str, second: &str) -> bool {
    SCREENS.iter().any(|screen| has(screen, first) && has(screen, second))
}

fn has(screen: &str, action: &str) -> bool {
    screen.split(' ').any(|name| name == action)
}
