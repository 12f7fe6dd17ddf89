package dev.deskhand.internal;

import dev.deskhand.Risk;
import java.util.List;
import java.util.Map;

/** The phrases that mark a control as risky unless the policy gives others. */
public final class RiskPhrases {
  public static final Map<Risk, List<String>> BUILT_IN =
      Map.of(
          Risk.SEND,
          List.of(
              "send", "resend", "submit", "post", "publish", "reply", "share", "发送", "發送", "提交",
              "发布", "發佈", "回复", "回覆", "转发", "轉發", "分享"),
          Risk.DELETE,
          List.of(
              "delete",
              "remove",
              "erase",
              "discard",
              "trash",
              "uninstall",
              "wipe",
              "destroy",
              "删除",
              "刪除",
              "移除",
              "清空",
              "丢弃",
              "丟棄",
              "卸载",
              "卸載"),
          Risk.PURCHASE,
          List.of(
              "buy",
              "purchase",
              "pay",
              "checkout",
              "check out",
              "place order",
              "place your order",
              "order now",
              "subscribe",
              "donate",
              "transfer",
              "confirm payment",
              "购买",
              "購買",
              "支付",
              "付款",
              "下单",
              "下單",
              "结算",
              "結算",
              "订阅",
              "訂閱",
              "转账",
              "轉帳"),
          Risk.UPLOAD,
          List.of("upload", "attach", "上传", "上傳", "添加附件"));

  private RiskPhrases() {}
}
