//! The rules above a grid, as people write them in Chinese.

/// Each with its spellings, in both scripts.
const KEYS: [(&str, &str); 2] = [
    ("shift", "移动 移動 移动方向 移動方向 位移 重力 每次消除后 每次消除後"),
    ("paths", "路径 路徑 连线 連線"),
];

const VALUES: [(&str, &str); 15] = [
    ("none", "无 無 不动 不動 不移动 不移動"),
    ("down", "向下 往下 下落 下移 向下落"),
    ("up", "向上 往上 上移 向上浮"),
    ("left", "向左 往左 左移 向左靠"),
    ("right", "向右 往右 右移 向右靠"),
    ("split-vertical", "上下分离 上下分離 上下分开 上下分開"),
    ("gather-vertical", "上下集中 上下靠拢 上下靠攏"),
    ("split-horizontal", "左右分离 左右分離 左右分开 左右分開"),
    ("gather-horizontal", "左右集中 左右靠拢 左右靠攏"),
    ("shear-horizontal", "上左下右"),
    ("shear-vertical", "左下右上"),
    ("outward", "向外 向外散开 向外散開 向外扩散 向外擴散"),
    ("inward", "向内 向內 向中心聚拢 向中心聚攏 向内集中 向內集中"),
    ("outside", "外侧 外側 外圈 可绕外圈 可繞外圈"),
    ("inside", "内侧 內側 内部 內部 不能绕外圈 不能繞外圈"),
];

/// The English for a key or a value. Any other word stays as it is.
pub(super) fn english(word: &str) -> &str {
    let mut known = KEYS.iter().chain(&VALUES);
    known.find(|(_, all)| all.split(' ').any(|it| it == word)).map_or(word, |(english, _)| english)
}
